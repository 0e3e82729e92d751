#include "cli/limit_output.h"

#include <math.h>

static json_t *fit_json(LimitFit fit) {
    return fit == FITS_UNKNOWN ? json_null() : json_boolean(fit == FITS_YES);
}

void margin_add_json(const Margin *margin, json_t *object) {
    const Measurement *call = &margin->call;
    json_object_update_new(
        object,
        json_pack("{so sf so so so so}", "within_limit", fit_json(margin->fit), "limit_seconds",
                  margin->limit_seconds, "limit_ns",
                  schema_real(measurement_has_time(call) ? call->median_ns : NAN), "limit_sizes",
                  call->pattern != NULL ? schema_sizes(&call->sizes) : json_null(), "peak_bytes",
                  margin->largest != NULL ? json_integer((json_int_t)margin->largest->peak_bytes)
                                          : json_null(),
                  "within_memory", fit_json(margin->memory_fit)));
    const Measurement *adversary = margin->adversary;
    if (adversary != NULL)
        json_object_set_new(
            object, "adversary",
            json_pack("{ss so sb}", "pattern", adversary->pattern, "limit_ns",
                      schema_real(measurement_has_time(adversary) ? adversary->median_ns : NAN),
                      "decides", margin->ordinary != NULL));
    if (margin->rerun != NULL)
        json_object_set_new(object, "second_runtime",
                            json_pack("{ss so so}", "runtime", margin->rerun_runtime, "limit_ns",
                                      schema_real(margin->rerun->median_ns), "within_limit",
                                      fit_json(margin->rerun_fit)));
}
