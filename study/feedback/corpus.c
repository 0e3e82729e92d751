#include "study/feedback/corpus.h"

static void take_record(Corpus *corpus, CounterRuns item, size_t place) {
    KeptCase *old = &corpus->kept[corpus->holder[item.counter]];
    corpus->kept[place].records++;
    if (corpus->most_runs[item.counter] > 0 && --old->records == 0)
        case_free(&old->input);
    corpus->most_runs[item.counter] = item.runs;
    corpus->holder[item.counter] = (uint16_t)place;
}

bool corpus_offer(Corpus *corpus, const Case *input, const Trace *trace) {
    CounterRuns total = {TOTAL_COUNTER, (uint32_t)trace->steps + 1};
    bool raises = total.runs > corpus->most_runs[TOTAL_COUNTER];
    for (size_t i = 0; i < trace->count && !raises; i++)
        raises = trace->items[i].runs > corpus->most_runs[trace->items[i].counter];
    if (!raises && total.runs < corpus->most_runs[TOTAL_COUNTER])
        return false;
    size_t place = 0;
    while (place < corpus->count && corpus->kept[place].records > 0)
        place++;
    if (place == MOST_KEPT)
        return false;
    corpus->count += place == corpus->count;
    corpus->kept[place].input = case_copy(input);
    for (size_t i = 0; i < trace->count; i++)
        if (trace->items[i].runs > corpus->most_runs[trace->items[i].counter])
            take_record(corpus, trace->items[i], place);
    if (total.runs >= corpus->most_runs[TOTAL_COUNTER])
        take_record(corpus, total, place);
    return raises;
}

const Case *corpus_pick(const Corpus *corpus, Random *random) {
    size_t place = random_one_in(random, 2)
                       ? corpus->holder[TOTAL_COUNTER]
                       : (size_t)random_between(random, 0, (int64_t)corpus->count - 1);
    while (corpus->kept[place].records == 0)
        place = (place + 1) % corpus->count;
    return &corpus->kept[place].input;
}

void corpus_clear(Corpus *corpus) {
    for (size_t i = 0; i < corpus->count; i++)
        if (corpus->kept[i].records > 0)
            case_free(&corpus->kept[i].input);
    memset(corpus, 0, sizeof *corpus);
}
