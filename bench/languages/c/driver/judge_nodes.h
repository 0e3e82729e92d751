// The classes of nodes that LeetCode supplies, for a file that has none of its own.
#pragma once

#ifdef ORDO_SUPPLIES_ListNode
struct ListNode {
    int val;
    struct ListNode *next;
#ifdef __cplusplus
    ListNode(int value = 0, ListNode *after = nullptr) : val(value), next(after) {
    }
#endif
};
#endif

#ifdef ORDO_SUPPLIES_TreeNode
struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
#ifdef __cplusplus
    TreeNode(int value = 0, TreeNode *first = nullptr, TreeNode *second = nullptr)
        : val(value), left(first), right(second) {
    }
#endif
};
#endif

#ifdef ORDO_SUPPLIES_Node
#include "judge_node.h"
#endif
