// One file for each kind of chart. Each adds as many figures as the run has data for.
#pragma once

#include "findings/comparison.h"
#include "plots/figure.h"

void time_charts(Figures *figures, const ProblemRecord *problem);
// `title` may be NULL.
void time_chart(Figures *figures, const ProblemRecord *problem, const SeriesRecord *sweep,
                const char *title);
void source_chart(Figures *figures, const ProblemRecord *problem, const TargetRecord *target);
void ranking_chart(Figures *figures, const Ranking *ranking);
void verdict_charts(Figures *figures, const ProblemRecord *problem);
void winners_charts(Figures *figures, const ProblemRecord *problem);
void patterns_chart(Figures *figures, const Ranking *ranking);
void memory_chart(Figures *figures, const Ranking *ranking);
void change_chart(Figures *figures, const ProblemRecord *problem, const RunComparison *comparison);
