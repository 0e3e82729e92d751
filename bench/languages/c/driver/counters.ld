/* Gathers the templates of the C++ library, so that counters.c can tell them from the file's own
   code. The loops of heaps, search trees and bisections come first. */
SECTIONS {
    .text.library : {
        HIDDEN(ordo_library_start = .);
        *(.text._ZSt13__adjust_heap* .text._ZSt11__push_heap*)
        *(.text._ZSt13__lower_bound* .text._ZSt13__upper_bound* .text._ZSt13__equal_range*)
        *(.text._ZNKSt6ranges16__lower_bound_fn* .text._ZNKSt6ranges16__upper_bound_fn*)
        *(.text._ZN*St8_Rb_tree*14_M_lower_bound* .text._ZN*St8_Rb_tree*14_M_upper_bound*)
        *(.text._ZN*St8_Rb_tree*11equal_range* .text._ZNSt8_Rb_tree*_M_get_insert_[ue]*_pos*)
        *(.text._ZN*10__gnu_pbds*insert_leaf* .text._ZN*10__gnu_pbds*_of_key* .text._ZN*10__gnu_pbds*_by_order*)
        HIDDEN(ordo_ordering_end = .);
        *(.text._ZS[ta]* .text._ZNS[ta]* .text._ZNKS[ta]* .text._Zn[wa]* .text._Zd[la]*)
        *(.text._ZN9__gnu_cxx* .text._ZNK9__gnu_cxx* .text._ZN*10__gnu_pbds*)
        HIDDEN(ordo_library_end = .);
    }
} INSERT BEFORE .text;
