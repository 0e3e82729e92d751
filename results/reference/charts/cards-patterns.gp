# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "cards-patterns"
width = 960; height = 441; inset = 0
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

# column row colour median_ns
$data1_patterns << END
0 0 0xF5C398 840.459
1 0 0xF5C398 852.891
2 0 0xF5C398 584.296
3 0 0xF0F1F1 156.89
0 1 0xF0A15D 523907
1 1 0xF0A15D 867252
2 1 0xF0A15D 381197
3 1 0xF0F1F1 36561
0 2 0xF0A15D 2.2046e+06
1 2 0xF0A15D 5.82049e+06
2 2 0xF0A15D 1.68742e+06
3 2 0xF0F1F1 22618.7
0 3 0xEAC1BE -
1 3 0xEAC1BE -
2 3 0xEAC1BE -
3 3 0xF0F1F1 2549.3
0 4 0xF0F1F1 28.5599
1 4 0xF0F1F1 28.9329
2 4 0xF0F1F1 27.9076
3 4 0xF0F1F1 26.8537
END

set label "dfs takes 2.55 μs on early_exit input, but more than 10 s on random" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "n + 1 card game · time per call on each input pattern · n = 996" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(158.863); set rmargin at screen px(930)
set tmargin at screen py(125); set bmargin at screen py(335)
set border 0 back lw 1.2 lc rgb muted
unset logscale x; set xrange [-5.000000e-01:3.500000e+00]
unset xtics
unset logscale y; set yrange [4.500000e+00:-5.000000e-01]
unset ytics
set label "random" at screen px(255.25), py(111) center font bold(14) tc rgb ink front
set label "no_free_pairs" at screen px(448.04), py(111) center font bold(14) tc rgb ink front
set label "tight_coins" at screen px(640.82), py(111) center font bold(14) tc rgb ink front
set label "early_exit" at screen px(833.61), py(111) center font bold(14) tc rgb ink front
set label "" at screen px(36), py(146) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "pair_counts" at screen px(50), py(146) left font bold(15) tc rgb "#A84D80" front
set label "840 ns" at screen px(255.25), py(146) center font regular(15) tc rgb ink front
set label "853 ns" at screen px(448.04), py(146) center font regular(15) tc rgb ink front
set label "584 ns" at screen px(640.82), py(146) center font regular(15) tc rgb ink front
set label "157 ns" at screen px(833.61), py(146) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(188) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "greedy_set" at screen px(50), py(188) left font bold(15) tc rgb "#966700" front
set label "524 μs" at screen px(255.25), py(188) center font regular(15) tc rgb ink front
set label "867 μs" at screen px(448.04), py(188) center font regular(15) tc rgb ink front
set label "381 μs" at screen px(640.82), py(188) center font regular(15) tc rgb ink front
set label "36.6 μs" at screen px(833.61), py(188) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(230) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "greedy_loops" at screen px(50), py(230) left font bold(15) tc rgb "#0072B2" front
set label "2.2 ms" at screen px(255.25), py(230) center font regular(15) tc rgb ink front
set label "5.82 ms" at screen px(448.04), py(230) center font regular(15) tc rgb ink front
set label "1.69 ms" at screen px(640.82), py(230) center font regular(15) tc rgb ink front
set label "22.6 μs" at screen px(833.61), py(230) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(272) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "dfs" at screen px(50), py(272) left font bold(15) tc rgb "#B85100" front
set label "timed out" at screen px(255.25), py(281) center font regular(13) tc rgb ink front
set label "> 10 s" at screen px(255.25), py(264) center font regular(15) tc rgb ink front
set label "stopped" at screen px(448.04), py(281) center font regular(13) tc rgb ink front
set label "> 1 s" at screen px(448.04), py(264) center font regular(15) tc rgb ink front
set label "stopped" at screen px(640.82), py(281) center font regular(13) tc rgb ink front
set label "> 1 s" at screen px(640.82), py(264) center font regular(15) tc rgb ink front
set label "2.55 μs" at screen px(833.61), py(272) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(314) point pt 7 ps 1.49 * dot lw 2 lc rgb "#8B949E" front
set label "read_floor" at screen px(50), py(314) left font bold(15) tc rgb muted front
set label "28.6 ns" at screen px(255.25), py(314) center font regular(15) tc rgb ink front
set label "28.9 ns" at screen px(448.04), py(314) center font regular(15) tc rgb ink front
set label "27.9 ns" at screen px(640.82), py(314) center font regular(15) tc rgb ink front
set label "26.9 ns" at screen px(833.61), py(314) center font regular(15) tc rgb ink front
set object rect from screen px(30), py(358) to screen px(52), py(372) fc rgb "#FAE3CE" fs solid noborder behind
set label "clearly slower than the row\047s best: 1.5× or more" at screen px(58), py(365) left font regular(14) tc rgb muted front
set object rect from screen px(399.84), py(358) to screen px(421.84), py(372) fc rgb "#F5C398" fs solid noborder behind
set label "3× or more" at screen px(427.84), py(365) left font regular(14) tc rgb muted front
set object rect from screen px(521.69), py(358) to screen px(543.69), py(372) fc rgb "#F0A15D" fs solid noborder behind
set label "10× or more" at screen px(549.69), py(365) left font regular(14) tc rgb muted front
set label "Slow calls were stopped before the 10 s limit. The read floor only reads the input." at screen px(30), py(395) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(415) left font regular(13) tc rgb muted front
plot $data1_patterns using 1:2:(0.492):(0.464):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object
unset multiplot
unset output
