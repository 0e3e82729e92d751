# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-patterns"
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
0 0 0xF0F1F1 1380.47
1 0 0xFAE3CE 1686.22
2 0 0xF0F1F1 1057.45
3 0 0xF0F1F1 972.966
4 0 0xFAE3CE 1814.85
0 1 0xF5C398 3792.18
1 1 0xFAE3CE 2248.73
2 1 0xF0F1F1 1006.25
3 1 0xF0F1F1 957.683
4 1 0xFAE3CE 2253.79
0 2 0xF5C398 4039.36
1 2 0xF5C398 2572.65
2 2 0xF0F1F1 573.728
3 2 0xF0F1F1 564.828
4 2 0xF5C398 2712.97
0 3 0xF0F1F1 13145.4
1 3 0xF0F1F1 15084.5
2 3 0xFAE3CE 16198.4
3 3 0xF0F1F1 9545.18
4 3 0xFAE3CE 20273.1
0 4 0xF0F1F1 75.1132
1 4 0xF0F1F1 76.4286
2 4 0xF0F1F1 75.4526
3 4 0xF0F1F1 77.2409
4 4 0xF0F1F1 82.9571
END

set label "column_stacks takes 7.15× as long on random input as on one_column" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · time per call on each input pattern · n = 30, m = 1,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(168.155); set rmargin at screen px(930)
set tmargin at screen py(125); set bmargin at screen py(335)
set border 0 back lw 1.2 lc rgb muted
unset logscale x; set xrange [-5.000000e-01:4.500000e+00]
unset xtics
unset logscale y; set yrange [4.500000e+00:-5.000000e-01]
unset ytics
set label "random" at screen px(244.34), py(111) center font bold(14) tc rgb ink front
set label "full" at screen px(396.71), py(111) center font bold(14) tc rgb ink front
set label "sparse" at screen px(549.08), py(111) center font bold(14) tc rgb ink front
set label "one_column" at screen px(701.45), py(111) center font bold(14) tc rgb ink front
set label "chains" at screen px(853.82), py(111) center font bold(14) tc rgb ink front
set label "" at screen px(36), py(146) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tuned" at screen px(50), py(146) left font bold(15) tc rgb "#A84D80" front
set label "1.38 μs" at screen px(244.34), py(146) center font regular(15) tc rgb ink front
set label "1.69 μs" at screen px(396.71), py(146) center font regular(15) tc rgb ink front
set label "1.06 μs" at screen px(549.08), py(146) center font regular(15) tc rgb ink front
set label "973 ns" at screen px(701.45), py(146) center font regular(15) tc rgb ink front
set label "1.81 μs" at screen px(853.82), py(146) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(188) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "top_index" at screen px(50), py(188) left font bold(15) tc rgb "#0072B2" front
set label "3.79 μs" at screen px(244.34), py(188) center font regular(15) tc rgb ink front
set label "2.25 μs" at screen px(396.71), py(188) center font regular(15) tc rgb ink front
set label "1.01 μs" at screen px(549.08), py(188) center font regular(15) tc rgb ink front
set label "958 ns" at screen px(701.45), py(188) center font regular(15) tc rgb ink front
set label "2.25 μs" at screen px(853.82), py(188) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(230) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "column_stacks" at screen px(50), py(230) left font bold(15) tc rgb "#966700" front
set label "4.04 μs" at screen px(244.34), py(230) center font regular(15) tc rgb ink front
set label "2.57 μs" at screen px(396.71), py(230) center font regular(15) tc rgb ink front
set label "574 ns" at screen px(549.08), py(230) center font regular(15) tc rgb ink front
set label "565 ns" at screen px(701.45), py(230) center font regular(15) tc rgb ink front
set label "2.71 μs" at screen px(853.82), py(230) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(272) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "column_scan" at screen px(50), py(272) left font bold(15) tc rgb "#B85100" front
set label "13.1 μs" at screen px(244.34), py(272) center font regular(15) tc rgb ink front
set label "15.1 μs" at screen px(396.71), py(272) center font regular(15) tc rgb ink front
set label "16.2 μs" at screen px(549.08), py(272) center font regular(15) tc rgb ink front
set label "9.55 μs" at screen px(701.45), py(272) center font regular(15) tc rgb ink front
set label "20.3 μs" at screen px(853.82), py(272) center font regular(15) tc rgb ink front
set label "" at screen px(36), py(314) point pt 7 ps 1.49 * dot lw 2 lc rgb "#8B949E" front
set label "read_floor" at screen px(50), py(314) left font bold(15) tc rgb muted front
set label "75.1 ns" at screen px(244.34), py(314) center font regular(15) tc rgb ink front
set label "76.4 ns" at screen px(396.71), py(314) center font regular(15) tc rgb ink front
set label "75.5 ns" at screen px(549.08), py(314) center font regular(15) tc rgb ink front
set label "77.2 ns" at screen px(701.45), py(314) center font regular(15) tc rgb ink front
set label "83 ns" at screen px(853.82), py(314) center font regular(15) tc rgb ink front
set object rect from screen px(30), py(358) to screen px(52), py(372) fc rgb "#FAE3CE" fs solid noborder behind
set label "clearly slower than the row\047s best: 1.5× or more" at screen px(58), py(365) left font regular(14) tc rgb muted front
set object rect from screen px(399.84), py(358) to screen px(421.84), py(372) fc rgb "#F5C398" fs solid noborder behind
set label "3× or more" at screen px(427.84), py(365) left font regular(14) tc rgb muted front
set object rect from screen px(521.69), py(358) to screen px(543.69), py(372) fc rgb "#F0A15D" fs solid noborder behind
set label "10× or more" at screen px(549.69), py(365) left font regular(14) tc rgb muted front
set label "The read floor only reads the input." at screen px(30), py(395) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(415) left font regular(13) tc rgb muted front
plot $data1_patterns using 1:2:(0.490):(0.464):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object
unset multiplot
unset output
