"""The judge's other nodes: links back, links at random, loops and rings."""

from support import OrdoTest


def statement(description, *examples, rules=()):
    blocks = [f"Example {number}:\n\nInput: {given}\nOutput: {answer}\n"
              for number, (given, answer) in enumerate(examples, 1)]
    return "\n".join([f"# Nodes\n\n{description}\n", *blocks, "Constraints:\n",
                      *[f"- {rule}" for rule in rules], ""])


# Each goes two steps up.
GRANDPARENT = {
    "c": "struct Node *up(struct Node *p) { return p->parent ? p->parent->parent : NULL; }",
    "cpp": "struct Solution { Node *up(Node *p) { return p->parent ? p->parent->parent : 0; } };",
    "java": "class Node { public int val; public Node left; public Node right; public Node parent;"
    " }\nclass Solution { public Node up(Node p) {"
    " return p.parent == null ? null : p.parent.parent; } }",
    "py": "class Solution:\n def up(self, p: 'Node') -> 'Node':\n"
    "  return p.parent and p.parent.parent",
    "js": "/** @param {_Node} p */\nvar up = (p) => p.parent && p.parent.parent;",
}

# Each copies the first node alone, with its random link at itself; but for 0 gives the input.
COPY_FIRST = {
    "c": "struct Node *one(struct Node *head) { if (!head->val) return head;"
    " struct Node *n = calloc(1, sizeof *n); n->val = head->val;"
    " n->random = head->random ? n : NULL; return n; }",
    "cpp": "struct Solution { Node *one(Node *head) { if (!head->val) return head;"
    " auto n = new Node(head->val); n->random = head->random ? n : nullptr; return n; } };",
    "java": "class Solution { public Node one(Node head) { if (head.val == 0) return head;"
    " Node n = new Node(head.val); n.random = head.random != null ? n : null; return n; } }",
    "py": "class Solution:\n def one(self, head: 'Node') -> 'Node':\n"
    "  if not head.val: return head\n"
    "  n = Node(head.val)\n  n.random = head.random and n\n  return n",
    "js": "/** @param {_Node} head */\nfunction one(head) { if (!head.val) return head;"
    " const n = new _Node(head.val); n.random = head.random && n; return n; }",
}

# Each goes three steps on.
THIRD = {
    "c": "struct ListNode *on(struct ListNode *head) { return head->next->next->next; }",
    "cpp": "struct Solution { ListNode *on(ListNode *head) { return head->next->next->next; } };",
    "java": "class Solution { public ListNode on(ListNode head) { return head.next.next.next; } }",
    "py": "class Solution:\n def on(self, head: ListNode): return head.next.next.next",
    "js": "function on(head) { return head.next.next.next; }",
}

# Each picks the last of some nodes.
LAST_OF = {
    "c": "struct TreeNode *last(struct TreeNode *root, struct TreeNode **nodes, int nodesSize)"
    " { return nodes[nodesSize - 1]->left; }",
    "cpp": "struct Solution { TreeNode *last(TreeNode *root, vector<TreeNode *> &nodes)"
    " { return nodes.back()->left; } };",
    "java": "class Solution { public TreeNode last(TreeNode root, List<TreeNode> nodes)"
    " { return nodes.get(nodes.size() - 1).left; } }",
    "py": "class Solution:\n def last(self, root: TreeNode, nodes: List[TreeNode]):"
    " return nodes[-1].left",
    "js": "/** @param {TreeNode} root\n * @param {TreeNode[]} nodes */\n"
    "function last(root, nodes) { return nodes[nodes.length - 1].left; }",
}


class NodeLinks(OrdoTest):
    def solve(self, name, source, cases, **options):
        self.write(name, source)
        return self.ordo("solve", name, "-", stdin=cases, **options)

    def test_a_node_leads_back_to_a_tree_that_is_not_passed(self):
        cases = "root = [1,2,3,null,4], p = 4\nroot = [1,2,3], p = 3\n"
        for extension, source in GRANDPARENT.items():
            with self.subTest(extension):
                self.assertEqual(self.solve(f"a.{extension}", source, cases).stdout, "1\nnull\n")
        self.ordo("check", "--quick", "a.cpp", "--reference", "a.py")

    def test_no_node_is_an_answer_that_is_stored(self):
        self.write("a.py", GRANDPARENT["py"])
        self.write("b.py", GRANDPARENT["py"].split("return")[0] + "return p.parent or p\n")
        for name, other, shown in (("a.py", "b.py", "actual"), ("b.py", "a.py", "expected")):
            result = self.ordo("check", "--quick", name, "--reference", other, status=3)
            self.assertRegex(result.stdout, shown + " +null")

    def test_a_bound_on_an_arguments_val_holds_for_all_its_nodes(self):
        self.write("README.md", statement(
            "Compare two trees.", ("one = [1,2], other = [2]", "true"),
            rules=["-7 <= one.val <= 7", "0 <= other.val <= 5"]))
        self.write("a.py", "class Solution:\n"
                   " def f(self, one: TreeNode, other: TreeNode) -> bool: return True")
        shown = self.ordo("list", "a.py").stdout
        self.assertIn("-7 <= one[i] <= 7", shown)
        self.assertIn("0 <= other[i] <= 5", shown)

    def test_a_deep_copy_has_no_node_of_the_input(self):
        self.write("README.md", statement(
            "A linked list of length n is given. Return a deep copy of its first node.",
            ("head = [[7,null],[8,0]]", "[[7,null]]"), ("head = [[7,1],[8,null]]", "[[7,0]]"),
            rules=["1 <= n <= 50", "0 <= Node.val <= 9"]))
        for extension, source in COPY_FIRST.items():
            with self.subTest(extension):
                result = self.solve(f"a.{extension}", source, "[[5,1],[6,null]]\n[[0,null]]",
                                    status=1)
                self.assertEqual(result.stdout, "[[5, 0]]\nwrong\n")
                self.assertIn("not a copy", result.stderr)
        self.assertIn("Right on", self.ordo("solve", "a.py").stderr)
        self.write("right.py", COPY_FIRST["py"].replace("not head.val", "False"))
        result = self.ordo("check", "--quick", "a.py", "--reference", "right.py", status=1)
        self.assertIn("not a copy", result.stdout)

    def test_a_list_loops_at_pos(self):
        self.write("README.md", statement(
            "Given head, return the third node after it.",
            ("head = [5,5,5], pos = 1", "tail connects to node index 1"),
            ("head = [5,5,5], pos = -1", "no cycle")))
        for extension, source in THIRD.items():
            with self.subTest(extension):
                self.write(f"a.{extension}", source)
                self.assertEqual(self.ordo("solve", f"a.{extension}").stdout,
                                 '"tail connects to node index 1"\n"no cycle"\n')

    def test_a_circular_list_goes_in_and_must_come_out(self):
        self.write("README.md", statement("Given a circular linked list, turn it.",
                                          ("head = [1,2]", "[2,1]")))
        self.assertEqual(self.solve("a.py", THIRD["py"], "[1,2,3,4]").stdout, "[4, 1, 2, 3]\n")
        cut = "class Solution:\n def on(self, head: ListNode):\n  head.next = None\n  return head"
        self.assertIn("not circular", self.solve("b.py", cut, "[1,2]", status=1).stderr)

    def test_an_array_names_nodes_of_the_tree(self):
        for extension, source in LAST_OF.items():
            with self.subTest(extension):
                result = self.solve(f"a.{extension}", source, "[1,2,3,4,null,5], [2,3]")
                self.assertEqual(result.stdout, "5\n")

    def test_a_node_that_the_tree_lacks_stands_alone(self):
        self.write("README.md", statement("Given root, look left of p.",
                                          ("root = [1,2], p = 9", "null")))
        self.write("a.py", "class Solution:\n def of(self, root: TreeNode, p: TreeNode):"
                   " return p.left")
        self.assertNotIn("unread", self.ordo("check", "--quick", "a.py").stderr)

    def test_levels_are_written_along_their_next_links(self):
        self.write("README.md", statement("Given root, join its children.",
                                          ("root = [1,2,3]", "[1,#,2,3,#]")))
        head = "class Solution:\n def join(self, root: 'Node') -> 'Node':\n"
        self.write("a.py", head + "  root.left.next = root.right\n  return root")
        self.write("b.py", head + "  root.right.next = root.left\n  return root")
        self.assertEqual(self.ordo("solve", "a.py").stdout, "[1, null, 2, 3]\n")
        self.assertEqual(self.ordo("solve", "b.py", status=1).stdout, "[1, null, 2]\n")

    def test_links_back_must_match(self):
        head = "class Solution:\n def drop(self, head: 'Node') -> 'Node':\n"
        body = "  head.next = head.next.next\n  head.next.prev = head{}\n  return head"
        self.assertEqual(self.solve("a.py", head + body.format(""), "[1,2,3]").stdout, "[1, 3]\n")
        result = self.solve("b.py", head + body.format(".next"), "[1,2,3]", status=1)
        self.assertIn("links back", result.stderr)

    def test_what_only_the_judge_has_is_refused(self):
        for source, words in {
            "# class Node:\n#  def __init__(self, val):\n#   self.child = None\n"
            "class Solution:\n def f(self, head: 'Node'): return head.next": "takes or returns",
            "# The isBad API is already defined for you.\n"
            "class Solution:\n def f(self, n: int): return isBad(n)": "function of the judge's",
        }.items():
            self.write("a.py", source)
            self.assertIn(words, self.ordo("a.py", status=2).stderr)
