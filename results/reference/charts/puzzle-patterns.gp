# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-patterns"
width = 960; height = 525; inset = 0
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
0 0 0xF0F1F1 62839.4
1 0 0xF0F1F1 55144.7
2 0 0xF0F1F1 51860
3 0 0xF0F1F1 58672.9
4 0 0xF5C398 187389
5 0 0xF0F1F1 62408.6
0 1 0xF0F1F1 527185
1 1 0xF0F1F1 565430
2 1 0xF0F1F1 525276
3 1 0xF0F1F1 478947
4 1 0xF0F1F1 493891
5 1 0xF0F1F1 538984
0 2 0xF0A15D 2.13258e+07
1 2 0xF5C398 7.03804e+06
2 2 0xF0F1F1 1.48923e+06
3 2 0xFAE3CE 3.12414e+06
4 2 0xF5C398 1.40223e+07
5 2 0xF0A15D 2.12883e+07
0 3 0xF5C398 2.84933e+07
1 3 0xFAE3CE 1.24467e+07
2 3 0xF0F1F1 6.334e+06
3 3 0xF0F1F1 8.52039e+06
4 3 0xF5C398 2.02785e+07
5 3 0xF5C398 2.84395e+07
0 4 0xF0F1F1 4.73226e+07
1 4 0xF5C398 4.89366e+07
2 4 0xF0F1F1 4.80247e+07
3 4 0xF0F1F1 6.39272e+06
4 4 0xF0F1F1 4.24507e+07
5 4 0xF0F1F1 4.30697e+07
0 5 0xF0A15D 4.16035e+10
1 5 0xF0F1F1 489338
2 5 0xEAC1BE -
3 5 0xEAC1BE -
4 5 0xEAC1BE -
5 5 0xEAC1BE -
0 6 0xF0F1F1 22464.3
1 6 0xF0F1F1 22074
2 6 0xF0F1F1 21975
3 6 0xF0F1F1 21509
4 6 0xF0F1F1 22091.9
5 6 0xF0F1F1 21924.5
END

set label "linear_scan takes 85,000× as long on random input as on low_answer" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · time per call on each input pattern · n = 300,000, d = 100,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(215.248); set rmargin at screen px(930)
set tmargin at screen py(125); set bmargin at screen py(419)
set border 0 back lw 1.2 lc rgb muted
unset logscale x; set xrange [-5.000000e-01:5.500000e+00]
unset xtics
unset logscale y; set yrange [6.500000e+00:-5.000000e-01]
unset ytics
set label "random" at screen px(274.81), py(111) center font bold(14) tc rgb ink front
set label "low_answer" at screen px(393.94), py(111) center font bold(14) tc rgb ink front
set label "high_answer" at screen px(513.06), py(111) center font bold(14) tc rgb ink front
set label "ascending" at screen px(632.19), py(111) center font bold(14) tc rgb ink front
set label "skewed" at screen px(751.31), py(111) center font bold(14) tc rgb ink front
set label "exact_limit" at screen px(870.44), py(111) center font bold(14) tc rgb ink front
set label "" at screen px(36), py(146) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "tuned" at screen px(50), py(146) left font bold(15) tc rgb "#007F5C" front
set label "62.8 μs" at screen px(274.81), py(146) center font regular(15) tc rgb ink front
set label "55.1 μs" at screen px(393.94), py(146) center font regular(15) tc rgb ink front
set label "51.9 μs" at screen px(513.06), py(146) center font regular(15) tc rgb ink front
set label "58.7 μs" at screen px(632.19), py(146) center font regular(15) tc rgb ink front
set label "187 μs" at screen px(751.31), py(146) center font regular(15) tc rgb ink front
set label "62.4 μs" at screen px(870.44), py(146) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(188) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "histogram" at screen px(50), py(188) left font bold(15) tc rgb "#217BAE" front
set label "527 μs" at screen px(274.81), py(188) center font regular(15) tc rgb ink front
set label "565 μs" at screen px(393.94), py(188) center font regular(15) tc rgb ink front
set label "525 μs" at screen px(513.06), py(188) center font regular(15) tc rgb ink front
set label "479 μs" at screen px(632.19), py(188) center font regular(15) tc rgb ink front
set label "494 μs" at screen px(751.31), py(188) center font regular(15) tc rgb ink front
set label "539 μs" at screen px(870.44), py(188) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(230) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "binary_search" at screen px(50), py(230) left font bold(15) tc rgb "#0072B2" front
set label "21.3 ms" at screen px(274.81), py(230) center font regular(15) tc rgb ink front
set label "7.04 ms" at screen px(393.94), py(230) center font regular(15) tc rgb ink front
set label "1.49 ms" at screen px(513.06), py(230) center font regular(15) tc rgb ink front
set label "3.12 ms" at screen px(632.19), py(230) center font regular(15) tc rgb ink front
set label "14 ms" at screen px(751.31), py(230) center font regular(15) tc rgb ink front
set label "21.3 ms" at screen px(870.44), py(230) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(272) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "binary_search_boxed" at screen px(50), py(272) left font bold(15) tc rgb "#966700" front
set label "28.5 ms" at screen px(274.81), py(272) center font regular(15) tc rgb ink front
set label "12.4 ms" at screen px(393.94), py(272) center font regular(15) tc rgb ink front
set label "6.33 ms" at screen px(513.06), py(272) center font regular(15) tc rgb ink front
set label "8.52 ms" at screen px(632.19), py(272) center font regular(15) tc rgb ink front
set label "20.3 ms" at screen px(751.31), py(272) center font regular(15) tc rgb ink front
set label "28.4 ms" at screen px(870.44), py(272) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(314) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "sort_suffix" at screen px(50), py(314) left font bold(15) tc rgb "#A84D80" front
set label "47.3 ms" at screen px(274.81), py(314) center font regular(15) tc rgb ink front
set label "48.9 ms" at screen px(393.94), py(314) center font regular(15) tc rgb ink front
set label "48 ms" at screen px(513.06), py(314) center font regular(15) tc rgb ink front
set label "6.39 ms" at screen px(632.19), py(314) center font regular(15) tc rgb ink front
set label "42.5 ms" at screen px(751.31), py(314) center font regular(15) tc rgb ink front
set label "43.1 ms" at screen px(870.44), py(314) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(356) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "linear_scan" at screen px(50), py(356) left font bold(15) tc rgb "#B85100" front
set label "41.6 s" at screen px(274.81), py(356) center font regular(15) tc rgb ink front
set label "489 μs" at screen px(393.94), py(356) center font regular(15) tc rgb ink front
set label "stopped" at screen px(513.06), py(365) center font regular(13) tc rgb ink front
set label "> 1 s" at screen px(513.06), py(348) center font regular(15) tc rgb ink front
set label "stopped" at screen px(632.19), py(365) center font regular(13) tc rgb ink front
set label "> 1 s" at screen px(632.19), py(348) center font regular(15) tc rgb ink front
set label "stopped" at screen px(751.31), py(365) center font regular(13) tc rgb ink front
set label "> 1 s" at screen px(751.31), py(348) center font regular(15) tc rgb ink front
set label "stopped" at screen px(870.44), py(365) center font regular(13) tc rgb ink front
set label "> 1 s" at screen px(870.44), py(348) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(398) point pt 7 ps 1.49 * dot lw 2 lc rgb "#8B949E" front
set label "read_floor" at screen px(50), py(398) left font bold(15) tc rgb muted front
set label "22.5 μs" at screen px(274.81), py(398) center font regular(15) tc rgb ink front
set label "22.1 μs" at screen px(393.94), py(398) center font regular(15) tc rgb ink front
set label "22 μs" at screen px(513.06), py(398) center font regular(15) tc rgb ink front
set label "21.5 μs" at screen px(632.19), py(398) center font regular(15) tc rgb ink front
set label "22.1 μs" at screen px(751.31), py(398) center font regular(15) tc rgb ink front
set label "21.9 μs" at screen px(870.44), py(398) center font regular(15) tc rgb ink front
set object rect from screen px(30), py(442) to screen px(52), py(456) fc rgb "#FAE3CE" fs solid noborder behind
set label "clearly slower than the row\047s best: 1.5× or more" at screen px(58), py(449) left font regular(14) tc rgb muted front
set object rect from screen px(399.84), py(442) to screen px(421.84), py(456) fc rgb "#F5C398" fs solid noborder behind
set label "3× or more" at screen px(427.84), py(449) left font regular(14) tc rgb muted front
set object rect from screen px(521.69), py(442) to screen px(543.69), py(456) fc rgb "#F0A15D" fs solid noborder behind
set label "10× or more" at screen px(549.69), py(449) left font regular(14) tc rgb muted front
set label "Slow calls were stopped before the 10 s limit. The read floor only reads the input." at screen px(30), py(479) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(499) left font regular(13) tc rgb muted front
plot $data1_patterns using 1:2:(0.487):(0.464):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object
unset multiplot
unset output
