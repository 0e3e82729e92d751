// How charts and reports should look.
#pragma once

#include "base/text.h"

typedef enum { THEME_LIGHT, THEME_DARK } Theme;
typedef enum { FORMAT_PNG = 1, FORMAT_SVG = 2, FORMAT_PDF = 4 } Format;
typedef enum { SCALE_AUTO, SCALE_LINEAR, SCALE_LOG } AxisScale;

typedef enum {
    CHART_TIME,
    CHART_RANKING,
    CHART_VERDICT,
    CHART_WINNERS,
    CHART_PATTERNS,
    CHART_MEMORY,
    CHART_CHANGE,
    CHART_SOURCE,
} ChartKind;

typedef struct {
    Lang lang;
    Theme theme;
    unsigned formats;  // Format bits
    const char *title; // NULL: each title states its finding
    AxisScale scale;   // of the charts of time
    double aspect;     // width / height; 0: as high as each chart needs
    bool no_footer;
    bool is_for_post; // so it names no pattern, and tells of no call that was stopped
    bool is_narrow;   // for a phone; only charts of time against size have such a form
} PlotOptions;
