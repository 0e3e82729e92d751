"""Trees, lists and design classes, in every language."""

import json

from support import OrdoTest

# Each keeps the right subtree alone, and drops the rest as its language would.
PRUNE = {
    "c": "struct TreeNode *prune(struct TreeNode *root) {"
    " if (!root) return NULL; struct TreeNode *right = root->right; free(root); return right; }",
    "cpp": "class Solution { public: TreeNode *prune(TreeNode *root) {"
    " if (!root) return root; auto right = root->right; delete root; return right; } };",
    "java": "class Solution { public TreeNode prune(TreeNode root) {"
    " return root == null ? null : root.right; } }",
    "py": "class Solution:\n"
    " def prune(self, root: 'TreeNode') -> Optional[TreeNode]: return root and root.right",
    "js": "/** @param {TreeNode} root */\nvar prune = (root) => root && root.right;",
}

# Each defines its own class, and puts a new node before the last list; for 0, in a cycle.
PREPEND = {
    "c": "typedef struct ListNode { long val; struct ListNode *next; } ListNode;\n"
    "ListNode *add(ListNode **lists, int listsSize, int x) { ListNode *n = malloc(sizeof *n);"
    " n->val = x; n->next = x ? lists[listsSize - 1] : n; return n; }",
    "cpp": "struct ListNode { string note; int val; ListNode *next; ListNode(int v) : val(v) {} };"
    "\nclass Solution { public: ListNode *add(vector<ListNode *> &lists, int x) {"
    " auto n = new ListNode(x); n->next = x ? lists.back() : n; return n; } };",
    "java": "class Solution { static class ListNode { int val; ListNode next;"
    " ListNode(int v) { val = v; } }\npublic ListNode add(ListNode[] lists, int x) { ListNode n ="
    " new ListNode(x); n.next = x != 0 ? lists[lists.length - 1] : n; return n; } }",
    "py": "class ListNode:\n def __init__(self, x): self.val, self.next = x, None\n"
    "class Solution:\n def add(self, lists, x):\n  '''\n  :type lists: List[ListNode]\n  '''\n"
    "  assert all(isinstance(each, ListNode) for each in lists if each)\n"
    "  n = ListNode(x); n.next = lists[-1] if x else n\n  return n",
    "js": "function ListNode(x) { this.val = x; this.next = null; }\n"
    "/** @param {ListNode[]} lists */\nfunction add(lists, x) { const n = new ListNode(x);"
    " n.next = x ? lists[lists.length - 1] : n; return n; }",
}

LEFT_OF = {
    "c": "struct TreeNode *of(struct TreeNode *root, struct TreeNode *p) { return p->left; }",
    "cpp": "struct Solution { TreeNode *of(TreeNode *root, TreeNode *p) { return p->left; } };",
    "java": "class Solution { public TreeNode of(TreeNode root, TreeNode p) { return p.left; } }",
    "py": "class Solution:\n def of(self, root: TreeNode, p: TreeNode): return p.left",
    "doc.py": 'class Solution:\n def of(self, root, p):\n  """\n  :type root: TreeNode\n'
    '  :type p: TreeNode\n  """\n  return p.left',
    "js": "function of(root, p) { return p.left || root.left.left; }",
}

# Each adds up its values, each times its place among its siblings and its depth.
WEIGH = {
    "c": "int under(struct Node *n, int d) { int s = 0; for (int i = 0; i < n->numChildren; i++)"
    " s += n->children[i]->val * (i + 1) * d + under(n->children[i], d + 1); return s; }\n"
    "int weigh(struct Node *root) { return root ? root->val + under(root, 1) : -1; }",
    "cpp": "class Solution { int under(Node *n, int d) { int s = 0, i = 0;"
    " for (Node *c : n->children) s += c->val * ++i * d + under(c, d + 1); return s; }\n"
    "public: int weigh(Node *root) { return root ? root->val + under(root, 1) : -1; } };",
    "java": "class Solution { private int under(Node n, int d) { int s = 0, i = 0;"
    " for (Node c : n.children) s += c.val * ++i * d + under(c, d + 1); return s; }\n"
    "public int weigh(Node root) { return root != null ? root.val + under(root, 1) : -1; } }",
    "py": "class Solution:\n def weigh(self, root: 'Node') -> int:\n  def under(n, d): return sum("
    "c.val * i * d + under(c, d + 1) for i, c in enumerate(n.children, 1))\n"
    "  return root.val + under(root, 1) if root else -1",
    "js": "/** @param {_Node|null} root */\nvar weigh = function (root) { const under = (n, d) =>"
    " n.children.reduce((s, c, i) => s + c.val * (i + 1) * d + under(c, d + 1), 0);"
    " return root ? root.val + under(root, 1) : -1; };",
}

# Each has a helper class, and gives away an array or a string that it changes later.
LOG = {
    "c": "typedef struct { int a[999], n, base; char last[99]; } Log;\n"
    "Log *logCreate(int base) { Log *l = calloc(1, sizeof *l); l->base = base; return l; }\n"
    "void logAdd(Log *obj, char *word, int *more, int moreSize) { strcpy(obj->last, word);"
    " obj->a[obj->n++] = obj->base + moreSize; }\n"
    "int *logAll(Log *obj, int *retSize) { *retSize = obj->n; return obj->a; }\n"
    "char *logLast(Log *obj) { return obj->last; }\n"
    "double logHalf(Log *obj, int x) { return x / 2.0; }\nvoid logFree(Log *obj) { free(obj); }",
    "cpp": "struct Cell { int put(int x) { return x; } };\n"
    "class Log { vector<int> a; string s; int base; public: Log(int base) : base(base) {}\n"
    "~Log() {} void add(string word, vector<int> &more) { s = word;"
    " a.push_back(Cell().put(base + more.size())); }\nconst vector<int> &all() { return a; }\n"
    "string last() const { return s; } double half(int x) { return x / 2.0; } };",
    "java": "class Log { List<Integer> a = new ArrayList<>(); String s; int base;\n"
    "public Log(int base) { this.base = base; }\npublic void add(String word, List<Integer> more)"
    " { s = word; a.add(new Cell().put(base + more.size())); }\n"
    "public List<Integer> all() { return a; } public String last() { return s; }\n"
    "public double half(int x) { return x / 2.0; } }\n"
    "class Cell { public int put(int x) { return x; } }",
    "py": "class Cell:\n def put(self, x): return x\nclass Log:\n"
    " def __init__(self, base): self.a, self.base = [], base\n"
    " def add(self, word, more): self.s = word; self.note(len(more))\n"
    " def note(self, x): self.a.append(Cell().put(self.base + x))\n"
    " def all(self): return self.a\n def last(self): return self.s\n"
    " def half(self, x): return x / 2\nprint(Log(1).last())",
    "js": "var Log = function (base) { this.a = []; this.base = base; };\n"
    "Log.prototype.add = function (word, more) { this.s = word;"
    " this.a.push(this.base + more.length); };\nLog.prototype.all = function () { return this.a; };"
    "\nLog.prototype.last = function () { return this.s; };\n"
    "Log.prototype.half = function (x) { return x / 2; };",
}

LOG_CASE = """Input
["Log", "add", "all", "last", "add", "half", "all"]
[[10], ["a, \\"b", [1, 2]], [], [], ["c", [3]], [3], []]
Output
"""
LOG_RESULTS = '[null, null, [12], "a, \\"b", null, 1.5, [12, 11]]\n'

SEARCH_TREE = """# Smallest

Given the `root` of a binary search tree, return its least value.

Example 1:

Input: root = [4,2,7,null,null,5]
Output: 2

Constraints:

- The number of nodes in the tree is in the range [1, 500].
- -1000 <= Node.val <= 1000
"""

STACK = """# Stack

Implement the Stack class: push(int val) adds a value, and pop() takes the last one.

Example 1:

**Input**
["Stack","push","pop"]
[[],[5],[]]

**Output**
[null,null,5]

Constraints:

- 0 <= val <= 9
- pop is only called on a stack that holds something.
- At most 300 calls will be made to push and pop.
"""


class Nodes(OrdoTest):
    def solve(self, name, source, cases, *flags, **options):
        self.write(name, source)
        return self.ordo("solve", name, "-", *flags, stdin=cases, **options)

    def test_trees_go_in_and_come_out_at_any_depth(self):
        def chain(length):
            return "[" + ", null, ".join(["7"] * length) + "]"

        cases = f"[1,2,3,null,9,4,null,null,null,null,5] -> [3,4,null,null,5]\n[]\n{chain(50001)}\n"
        for extension, source in PRUNE.items():
            with self.subTest(extension):
                result = self.solve(f"a.{extension}", source, cases, "--given", "0 <= len(root)")
                self.assertEqual(result.stdout, f"[3, 4, null, null, 5]\n[]\n{chain(50000)}\n")

    def test_a_file_may_define_its_nodes_and_a_cycle_is_no_answer(self):
        cases = "[[1], [2, 3]], 4\n[[1], []], 4\n[[1]], 0\n"
        rules = "lists is ragged; 0 <= len(lists[i]); 0 <= x"
        for extension, source in PREPEND.items():
            with self.subTest(extension):
                result = self.solve(f"a.{extension}", source, cases, "--given", rules,
                                    "--example", "[[1]], 2", status=1)
                self.assertEqual(result.stdout, "[4, 2, 3]\n[4]\nwrong\n")
                self.assertIn("nodes in a cycle", result.stderr)

    def test_a_stub_of_a_class_of_nodes_is_passed_over(self):
        source = "class TreeNode:\n def __init__(self, val=0): pass\n" + PRUNE["py"]
        self.assertEqual(self.solve("a.py", source, "[1,2,3]").stdout, "[3]\n")

    def test_a_numbered_class_is_a_second_try(self):
        source = "".join(f"class {name}:\n def __init__(self): pass\n def push(self, val): pass\n"
                         f" def pop(self): return {top}\n"
                         for name, top in [("Stack", 5), ("Stack2", 0)])
        self.write("README.md", STACK)
        self.write("a.py", source)
        self.assertEqual(self.ordo("solve", "a.py").stdout, "[null, null, 5]\n")

    def test_a_node_of_the_tree_is_known_by_its_value(self):
        cases = "root = [1,2,3,null,null,4], p = 3 -> 4\nroot = [1,2,3], p = 3\n"
        for extension, source in LEFT_OF.items():
            with self.subTest(extension):
                self.assertEqual(self.solve(f"a.{extension}", source, cases).stdout, "4\nnull\n")

    def test_a_malformed_tree_is_refused_with_its_place(self):
        for tree, words in {
            "[1,\nnull,null,\n8]": ":3: '8' has no parent",
            "[1,null,2.5]": ":1: ",
            "[1,null,5000000000]": "too large for an int",
            "[1,null,nil]": ":1: 'nil'",
        }.items():
            self.assertIn(words, self.solve("a.py", PRUNE["py"], tree, status=2).stderr)

    def test_a_node_may_have_any_number_of_children(self):
        cases = "[1,null,2,3,4,null,null,10,20,null,30,null,null,100]\n[7]\n[]\n"
        for extension, source in WEIGH.items():
            with self.subTest(extension):
                result = self.solve(f"a.{extension}", source, cases, "--given", "0 <= len(root)")
                self.assertEqual(result.stdout, "481\n7\n-1\n")
        for tree, words in {"[1,2,3]": "a null follows the root",
                            "[1,null,null,2]": "'2' has no parent"}.items():
            self.assertIn(words, self.solve("a.py", WEIGH["py"], tree, status=2).stderr)
        first = ('class Solution:\n def first(self, root):\n  """\n  :type root: Node\n'
                 '  :rtype: Node\n  """\n  return root.children[0]')
        result = self.solve("first.py", first, "[1,null,2,3,null,4,5,null,6,null,null,7]")
        self.assertEqual(result.stdout, "[2, null, 4, 5, null, null, 7]\n")

    def test_a_files_own_class_that_needs_the_links_too_stands_for_the_judges(self):
        own = ("class Node:\n def __init__(self, val, children):\n"
               "  self.val, self.children = val, children\n")
        result = self.solve("a.py", own + WEIGH["py"], "[1,null,2,3]", "--given", "0 <= len(root)")
        self.assertEqual(result.stdout, "9\n")

    def test_a_tree_with_many_children_shrinks_to_one_that_can_be_pasted(self):
        self.write("a.py", WEIGH["py"])
        self.write("b.py", WEIGH["py"].replace("d + 1", "d"))
        result = self.ordo("check", "--quick", "b.py", "--reference", "a.py", "--given",
                           "1 <= len(root) <= 50; 1 <= root[i] <= 9", status=1)
        self.assertIn("[1, null, 1, null, 1]", result.stdout)

    def test_a_complete_tree_has_no_gap(self):
        rule = ("--given", "root is a complete tree")
        self.assertEqual(self.solve("a.py", PRUNE["py"], "[1,2,3,4]", *rule).stdout, "[3]\n")
        result = self.solve("a.py", PRUNE["py"], "[1,2,3,null,4]", *rule, status=2)
        self.assertIn("has a gap", result.stderr)

    def test_a_statement_gives_search_trees_of_each_shape(self):
        self.write("README.md", SEARCH_TREE)
        self.write("a.py", "def least(root): return least(root.left) if root.left else root.val")
        self.write("b.py", "def least(root):\n rest = [least(n) for n in (root.left, root.right)"
                   " if n]\n return min(rest + [root.val])")
        self.ordo("check", "a.py", "--reference", "b.py")

        def tree(pattern):
            made = self.ordo("gen", "a.py", "--pattern", pattern, "--size", "n=3").stdout
            return json.loads(made)["root"]

        low, _, middle, _, high = tree("chain")
        self.assertLess(low, middle)
        self.assertEqual(tree("balanced"), [middle, low, high])
        self.assertEqual(tree("left_chain"), [high, middle, None, low])

    def test_a_class_answers_its_calls(self):
        for extension, source in LOG.items():
            with self.subTest(extension):
                result = self.solve(f"a.{extension}", source, LOG_CASE + LOG_RESULTS,
                                    "--example", LOG_CASE)
                self.assertEqual(result.stdout, LOG_RESULTS)

    def test_the_results_of_the_calls_are_no_memory_of_the_class(self):
        body = "{ return t = (t + x) % 100003; }"
        for name, source in {
            "t.py": "class Tally:\n    def __init__(self):\n        self.t = 0\n\n"
                    "    def add(self, x):\n        self.t = (self.t + x) % 100003\n"
                    "        return self.t\n",
            "t.js": f"let t; class Tally {{ constructor() {{ t = 0; }} add(x) {body} }}",
            "T.java": f"class Tally {{ int t; public Tally() {{}} public int add(int x) {body} }}",
        }.items():
            with self.subTest(name):
                found = self.ordo_json("verify", self.write(name, source), "--space", "--format",
                                       "svg", "--example", '["Tally","add"] [[],[1]] [null,1]',
                                       status=None)
                # Node's own garbage may leave it open.
                self.assertIn(found["space"], ("1", None) if name == "t.js" else ("1",))

    def test_malformed_calls_are_refused_with_their_place(self):
        for case, words in {
            '\n["Log", "note"]\n[[1], [2]]': ":2: call 2 names no method of Log",
            '["Log", "half"], [[1], ["2"]]': "the argument x of half must be of type int",
            '["Log", "half"], [[1], []]': "call 2 needs an array of the 1 arguments",
            '["Log", "half"], [[1]]': "an array as long",
            '["Log", "half"]\n[[1], [2]': ":2: this array is no valid JSON",
        }.items():
            result = self.solve("a.py", LOG["py"], case, "--example", LOG_CASE, status=2)
            self.assertIn(words, result.stderr)

    def test_random_results_are_not_held_against_an_example(self):
        self.write("README.md", STACK.replace("the last one", "a random one"))
        self.write("a.py", "class Stack:\n def push(self, val): pass\n def pop(self): return 6")
        self.assertEqual(self.ordo("solve", "a.py").stdout, "[null, null, 6]\n")

    def test_rows_that_a_class_changes_later_are_taken_as_they_were_returned(self):
        self.write("case.txt", 'Input\n["Tally", "bump", "bump"]\n[[], [1], [2]]\n'
                   "Output\n[null, [[1]], [[3]]]\n")
        for name, source in {
            "a.py": "class Tally:\n def __init__(self): self.rows = [[0]]\n"
            " def bump(self, x):\n  self.rows[0][0] += x\n  return self.rows",
            "a.js": "var Tally = function () { this.rows = [[0]]; };\nTally.prototype.bump ="
            " function (x) { this.rows[0][0] += x; return this.rows; };",
            "a.java": "class Tally { int[][] rows = {{0}}; public Tally() {}\n"
            "public int[][] bump(int x) { rows[0][0] += x; return rows; } }",
        }.items():
            with self.subTest(name):
                result = self.ordo("solve", self.write(name, source), "--example", "case.txt")
                self.assertEqual(result.stdout, "[null, [[1]], [[3]]]\n")

    def test_init_writes_a_class_as_the_reference(self):
        self.write("a.py", "class Sum:\n def __init__(self): self.all = 0\n"
                   " def add(self, x: int):\n  self.all += x\n  return self.all")
        self.ordo("init", "a.py", "--given", "calls <= 9; 0 <= x <= 9")
        stub = (self.folder / "reference" / "brute.py").read_text()
        filled = stub.replace("raise NotImplementedError", "self.a = []", 1).replace(
            "raise NotImplementedError", "self.a.append(x); return sum(self.a)")
        self.write("reference/brute.py", filled)
        found = self.ordo_json("check", "a.py", "--reference", "reference/brute.py")
        self.assertEqual(found["targets"][0]["status"], "ok")

    def test_a_class_is_kept_filled_and_its_failures_are_suspect(self):
        self.write("README.md", STACK)
        stack = ("class Stack:\n def __init__(self): self.a = []\n"
                 " def push(self, val): self.a.append(val)\n def pop(self): return self.a.pop(%s)")
        self.write("a.py", stack % "")
        self.write("b.py", stack % "-1 if len(self.a) < 3 else 0")
        found = self.ordo_json("check", "a.py", "b.py", "--reference", "a.py", status=None)
        self.assertEqual([each["status"] for each in found["targets"]][-1], "suspect")
        made = self.ordo("gen", "a.py", "--pattern", "fill_then_pop", "--size", "calls=4").stdout
        self.assertEqual(json.loads(made)["methods"], ["Stack", "push", "push", "pop", "pop"])
