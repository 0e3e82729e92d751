#include "bench/languages/c/node_source.h"

#include "bench/languages/conversion.h"

const char *native_node_class(const Build *build) {
    const Lines links = conversion_link_names(build, KIND_NODE);
    const bool is_c = build->source->language->lexicon == LEXICON_C;
    if (conversion_is_nary(links))
        return is_c
                   ? "struct Node { int val; int numChildren; struct Node **children; };\n"
                   : "#include <vector>\nstruct Node { int val; std::vector<Node *> children;\n"
                     "Node(int value = 0, std::vector<Node *> below = {}) : val(value), children(below) {} };\n";
    Buffer text = {0};
    buffer_add(&text, "struct Node { int val;");
    for (size_t i = 0; i < links.count; i++)
        buffer_printf(&text, " struct Node *%s;", links.items[i]);
    buffer_add(&text, is_c ? "" : "\nNode(int val = 0");
    for (size_t i = 0; !is_c && i < links.count; i++)
        buffer_printf(&text, ", Node *%s = nullptr", links.items[i]);
    buffer_add(&text, is_c ? "" : ") : val(val)");
    for (size_t i = 0; !is_c && i < links.count; i++)
        buffer_printf(&text, ", %s(%s)", links.items[i], links.items[i]);
    buffer_add(&text, is_c ? " };\n" : " {} };\n");
    return buffer_finish(&text, build->arena);
}

static void add_node_type(const Build *build, NodeKind kind, Buffer *out) {
    const NodeClass class = conversion_node_class(build, kind);
    const Lines links = conversion_link_names(build, kind);
    const bool is_c = build->source->language->lexicon == LEXICON_C;
    const char *before = is_c                  ? (class.is_tagged ? "struct " : "")
                         : class.outer != NULL ? arena_printf(build->arena, "%s::", class.outer)
                                               : "";
    buffer_printf(out, "ORDO_%s_TYPE(ordo_kind_%d, %s%s",
                  conversion_is_nary(links) ? "NARY" : "NODE", (int)kind, before,
                  NODE_CLASS_NAMES[kind]);
    if (!conversion_is_nary(links))
        buffer_printf(out, ", %zu", links.count);
    for (size_t i = 0; !conversion_is_nary(links) && i < links.count; i++)
        buffer_printf(out, ", ORDO_LINK(%s)", links.items[i]);
    buffer_add(out, ")\n");
}

void native_add_node_types(const Build *build, Buffer *out) {
    for (NodeKind kind = 0; kind < NODE_KINDS; kind++)
        if (signature_passes(build->signature, kind))
            add_node_type(build, kind, out);
        else
            buffer_printf(out, "ORDO_NO_NODE_TYPE(ordo_kind_%d)\n", (int)kind);
    buffer_add(out, "ORDO_END_NODE_TYPES\n");
}
