package ordo.driver.nodes;

import java.util.ArrayList;
import java.util.List;

/** What LeetCode supplies for an N-ary tree. A file's own class of this name hides it. */
public class Node {
    public int val;
    public List<Node> children;

    public Node() {
        this(0);
    }

    public Node(int val) {
        this(val, new ArrayList<>());
    }

    public Node(int val, List<Node> children) {
        this.val = val;
        this.children = children;
    }
}
