# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-source-linear_scan"
width = 960; height = 697; inset = 0
typeface = "NanumGothic"; type_scale = 1
paper = "#FFFFFF"; ink = "#1F2328"; muted = "#434B56"; faint = "#E4E7EB"

# Run `gnuplot NAME.gp` to write NAME.png into the current folder.
# For another format: gnuplot -e "image = 'svg'" NAME.gp (or 'pdf').
if (!exists("image")) image = "png"
set encoding utf8
formula_typeface = "DejaVu Sans"
code_typeface = "DejaVu Sans Mono"

if (image eq "png") {
    zoom = 1.5
    set terminal pngcairo noenhanced size int(zoom * width), int(zoom * height) \
        background rgb paper font typeface.",15" fontscale 0.75 * zoom * type_scale \
        linewidth zoom dashlength 2
    dot = zoom; diamond = dot
}
if (image eq "pdf") {
    set terminal pdfcairo noenhanced size width / 72.0, height / 72.0 background rgb paper \
        font typeface.",15" fontscale 0.75 * type_scale linewidth 2 dashlength 2
    dot = 1.0; diamond = dot
}
if (image eq "svg") {
    # An SVG uses its reader's fonts. gnuplot splits a font at a comma, so commas are entities.
    typeface = "NanumGothic&#44;Arial&#44;Apple SD Gothic Neo&#44;Malgun Gothic&#44;sans-serif"
    formula_typeface = "DejaVu Sans&#44;Verdana&#44;sans-serif"
    code_typeface = "DejaVu Sans Mono&#44;Menlo&#44;Consolas&#44;monospace"
    set terminal svg noenhanced size width, height background rgb paper \
        font typeface.",15" fontscale type_scale
    dot = 2.0 / 3; diamond = 0.75 * dot
}
if (!exists("to_standard_output")) set output name.".".image

# Text and rules are placed in pixels from the top left corner; data is placed by the axes.
px(x) = 1.0 * (inset + x) / width
py(y) = 1 - 1.0 * y / height
regular(size) = sprintf("%s,%g", typeface, size)
bold(size) = sprintf("%s Bold,%g", typeface, size)
formula(size) = sprintf("%s,%g", formula_typeface, size - 1)
bold_formula(size) = sprintf("%s Bold,%g", formula_typeface, 0.85 * size)
code(size) = sprintf("%s,%g", code_typeface, size)

set dashtype 2 (9, 6)
set dashtype 3 (3, 5)
set style fill solid noborder
set errorbars 1.2
set pointintervalbox 0
set clip two
unset key
set multiplot

set label "linear_scan: line 10 does 45% of the work" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · each line\047s share of the work · uniform difficulties and times\073 the answer is near d/2 ·" at screen px(30), py(70.5) left font regular(16) tc rgb muted front
set label "n = 58, d = 100,000" at screen px(30), py(93.5) left font regular(16) tc rgb muted front

unset border; unset tics; set xrange [0:1]; set yrange [0:1]
set label "1" at screen px(62), py(133) right font code(14) tc rgb muted front
set label "// Idea:   try level 1, 2, 3, ... until the total time is within the limit." at screen px(78), py(133) left font code(15) tc rgb ink front
set label "2" at screen px(62), py(157) right font code(14) tc rgb muted front
set label "// Time:   O(n * d)" at screen px(78), py(157) left font code(15) tc rgb ink front
set label "3" at screen px(62), py(181) right font code(14) tc rgb muted front
set label "// Memory: O(1)" at screen px(78), py(181) left font code(15) tc rgb ink front
set label "4" at screen px(62), py(205) right font code(14) tc rgb muted front
set label "\043include <stddef.h>" at screen px(78), py(205) left font code(15) tc rgb ink front
set label "5" at screen px(62), py(229) right font code(14) tc rgb muted front
set label "6" at screen px(62), py(253) right font code(14) tc rgb muted front
set label "static long long total_time(const int *diffs, const int *times, size_t len, int level)…" at screen px(78), py(253) left font code(15) tc rgb ink front
set label "7" at screen px(62), py(277) right font code(14) tc rgb muted front
set label "long long total = times[0]\073" at screen px(114.12), py(277) left font code(15) tc rgb ink front
set object rect from screen px(30), py(289) to screen px(930), py(313) fc rgb "#F6E4E2" fs solid noborder behind
set label "23%" at screen px(922), py(301) right font bold(15) tc rgb ink front
set label "8" at screen px(62), py(301) right font code(14) tc rgb muted front
set label "for (size_t i = 1\073 i < len\073 i++) \173" at screen px(114.12), py(301) left font code(15) tc rgb ink front
set object rect from screen px(30), py(313) to screen px(930), py(337) fc rgb "#F6E4E3" fs solid noborder behind
set label "23%" at screen px(922), py(325) right font bold(15) tc rgb ink front
set label "9" at screen px(62), py(325) right font code(14) tc rgb muted front
set label "if (diffs[i] > level)" at screen px(150.24), py(325) left font code(15) tc rgb ink front
set object rect from screen px(30), py(337) to screen px(930), py(361) fc rgb "#F0D2D0" fs solid noborder behind
set label "45%" at screen px(922), py(349) right font bold(15) tc rgb ink front
set label "10" at screen px(62), py(349) right font code(14) tc rgb muted front
set label "total += (long long)(diffs[i] - level) * (times[i] + times[i - 1])\073" at screen px(186.36), py(349) left font code(15) tc rgb ink front
set object rect from screen px(30), py(361) to screen px(930), py(385) fc rgb "#FAF0EF" fs solid noborder behind
set label "7.7%" at screen px(922), py(373) right font bold(15) tc rgb ink front
set label "11" at screen px(62), py(373) right font code(14) tc rgb muted front
set label "total += times[i]\073" at screen px(150.24), py(373) left font code(15) tc rgb ink front
set label "12" at screen px(62), py(397) right font code(14) tc rgb muted front
set label "\175" at screen px(114.12), py(397) left font code(15) tc rgb ink front
set label "13" at screen px(62), py(421) right font code(14) tc rgb muted front
set label "return total\073" at screen px(114.12), py(421) left font code(15) tc rgb ink front
set label "14" at screen px(62), py(445) right font code(14) tc rgb muted front
set label "\175" at screen px(78), py(445) left font code(15) tc rgb ink front
set label "15" at screen px(62), py(469) right font code(14) tc rgb muted front
set label "16" at screen px(62), py(493) right font code(14) tc rgb muted front
set label "int solution(int diffs[], size_t len, int times[], size_t len2, long long limit) \173" at screen px(78), py(493) left font code(15) tc rgb ink front
set label "17" at screen px(62), py(517) right font code(14) tc rgb muted front
set label "(void)len2\073" at screen px(114.12), py(517) left font code(15) tc rgb ink front
set label "18" at screen px(62), py(541) right font code(14) tc rgb muted front
set label "int level = 1\073" at screen px(114.12), py(541) left font code(15) tc rgb ink front
set label "19" at screen px(62), py(565) right font code(14) tc rgb muted front
set label "while (total_time(diffs, times, len, level) > limit)" at screen px(114.12), py(565) left font code(15) tc rgb ink front
set label "20" at screen px(62), py(589) right font code(14) tc rgb muted front
set label "level++\073" at screen px(150.24), py(589) left font code(15) tc rgb ink front
set label "21" at screen px(62), py(613) right font code(14) tc rgb muted front
set label "return level\073" at screen px(114.12), py(613) left font code(15) tc rgb ink front
set label "22" at screen px(62), py(637) right font code(14) tc rgb muted front
set label "\175" at screen px(78), py(637) left font code(15) tc rgb ink front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(671) left font regular(13) tc rgb muted front
plot 1e40
unset label; unset arrow; unset object
unset multiplot
unset output
