#include "bench/languages/java/node_source.h"

#include "base/regex.h"
#include "bench/languages/conversion.h"

#include <ctype.h>
#include <string.h>

const char *java_node_class(const Build *build) {
    const Lines links = conversion_link_names(build, KIND_NODE);
    const char *type = conversion_is_nary(links) ? "java.util.List<Node>" : "Node", *taken = "",
               *set = "";
    Buffer text = {0};
    buffer_add(&text, "package ordo.driver.nodes;\npublic class Node {\npublic int val;\n"
                      "public Node() {}\npublic Node(int val) { this.val = val; }\n");
    for (const char **link = links.items; link < links.items + links.count; link++) {
        taken = arena_printf(build->arena, "%s, %s %s", taken, type, *link);
        set = arena_printf(build->arena, "%s this.%s = %s;", set, *link, *link);
        buffer_printf(
            &text, "public %s %s%s;\npublic Node(int val%s) { this.val = val;%s }\n", type, *link,
            conversion_is_nary(links) ? " = new java.util.ArrayList<>()" : "", taken, set);
    }
    buffer_add(&text, "}\n");
    return buffer_finish(&text, build->arena);
}

const char *java_node_name(const Build *build, NodeKind kind) {
    const char *outer = conversion_node_class(build, kind).outer, *name = NODE_CLASS_NAMES[kind];
    return outer != NULL ? arena_printf(build->arena, "%s.%s", outer, name) : name;
}

static void add_nodes(const Build *build, NodeKind kind, Buffer *out) {
    const char *type = java_node_name(build, kind);
    const Lines links = conversion_link_names(build, kind);
    // Some of LeetCode's own have no constructor.
    const bool takes_value = kind != KIND_NODE || !conversion_node_class(build, kind).is_defined ||
                             regex_find("\\bNode ?\\(int \\w+\\)", build->source->text, NULL);
    buffer_printf(
        out,
        "final ordo.driver.Nodes kind%d = new ordo.driver.Nodes(%s.class, %d, %zu) {\n"
        "protected java.lang.Object make(int value) { %s node = new %s(%s); node.val = value; return node; }\n"
        "protected long value(java.lang.Object node) { return ((%s) node).val; }\n"
        "protected java.lang.Object link(java.lang.Object node, int link) { return ",
        (int)kind, type, (int)kind, conversion_is_nary(links) ? 0 : links.count, type, type,
        takes_value ? "value" : "", type);
    for (size_t i = 0; i < links.count; i++)
        buffer_printf(out, "link == %zu ? ((%s) node).%s : ", i, type, links.items[i]);
    buffer_add(
        out,
        "null; }\nprotected void setLink(java.lang.Object node, int link, java.lang.Object to) {\n");
    for (size_t i = 0; i < links.count; i++)
        buffer_printf(out, "if (link == %zu) ((%s) node).%s = (%s) to;\n", i, type, links.items[i],
                      conversion_is_nary(links) ? "java.util.ArrayList" : type);
    buffer_add(out, "}};\n");
}

void java_add_conversion(const Build *build, Buffer *out) {
    const char *kinds = "", *links = conversion_links(build);
    for (NodeKind kind = 0; kind < NODE_KINDS; kind++) {
        if (!signature_passes(build->signature, kind))
            continue;
        add_nodes(build, kind, out);
        kinds =
            arena_printf(build->arena, "%s%skind%d", kinds, *kinds != '\0' ? ", " : "", (int)kind);
    }
    if (conversion_answer_form(build->source, build->file->problem) != ANSWER_FLAT)
        buffer_printf(out, "final ordo.driver.Json json = new ordo.driver.Json(%s);\n", kinds);
    buffer_add(out, "public void link(java.lang.Object[] slots) {\n");
    for (size_t i = 0; links[i] != '\0'; i++) {
        const ArgSpec *arg = &build->file->problem->args[i];
        const char *made = arena_printf(build->arena, "kind%d.make(slots, %zu)",
                                        (int)linking_kind(arg->linking, arg->links), i);
        if (links[i] == '-')
            continue;
        if (isupper((unsigned char)links[i]))
            buffer_printf(out, "slots[%zu] = %s[0];\n", i, made);
        else if (strchr(build->signature->parameters[i].written, '<') != NULL)
            buffer_printf(out,
                          "slots[%zu] = new java.util.ArrayList<>(java.util.Arrays.asList(%s));\n",
                          i, made);
        else
            buffer_printf(out, "slots[%zu] = %s;\n", i, made);
    }
    buffer_add(out, "}\n");
}
