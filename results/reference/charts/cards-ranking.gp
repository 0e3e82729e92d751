# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "cards-ranking"
width = 960; height = 480; inset = 0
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

# row value low high
$data1_pair_counts << END
0 840.459 835.21 846.554
END

# row value low high
$data2_greedy_set << END
1 523907 512741 533710
END

# row value low high
$data3_greedy_loops << END
2 2.2046e+06 2.17794e+06 2.26127e+06
END

set label "pair_counts is 11,600,000× faster than dfs at n = 48\073" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "dfs takes more than 10 s at the judge\047s maximum" at screen px(30), py(70) left font bold(25) tc rgb ink front
set label "n + 1 card game · time per call, log scale · random input · n = 996" at screen px(30), py(102.5) left font regular(16) tc rgb muted front
set label "" at screen px(36), py(179) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "pair_counts" at screen px(50), py(179) left font bold(15) tc rgb "#A84D80" front
set label "" at screen px(36), py(229) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "greedy_set" at screen px(50), py(229) left font bold(15) tc rgb "#966700" front
set label "" at screen px(36), py(279) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "greedy_loops" at screen px(50), py(279) left font bold(15) tc rgb "#0072B2" front
set label "" at screen px(36), py(329) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "dfs" at screen px(50), py(329) left font bold(15) tc rgb "#B85100" front
set label "vs dfs" at screen px(930), py(142) right font regular(14) tc rgb muted front
set label "at n = 48" at screen px(930), py(189) right font regular(14) tc rgb muted front
set label "11,600,000× faster" at screen px(930), py(170) right font bold(15) tc rgb ink front
set label "more than 19,000× faster" at screen px(930), py(229) right font bold(15) tc rgb ink front
set label "more than 4,500× faster" at screen px(930), py(279) right font bold(15) tc rgb ink front
set label "timed out" at screen px(930), py(339) right font regular(14) tc rgb muted front
set label "baseline" at screen px(930), py(320) right font bold(15) tc rgb muted front
set label "time" at screen px(720.42), py(142) right font regular(14) tc rgb muted front
set label "840 ns" at screen px(720.42), py(179) right font regular(15) tc rgb ink front
set label "524 μs" at screen px(720.42), py(229) right font regular(15) tc rgb ink front
set label "2.2 ms" at screen px(720.42), py(279) right font regular(15) tc rgb ink front
set label "> 10 s" at screen px(720.42), py(329) right font regular(15) tc rgb ink front

set lmargin at screen px(160.863); set rmargin at screen px(648.962)
set tmargin at screen py(154); set bmargin at screen py(354)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [7.194511e+00:3.969681e+10]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("100 ns" 100, "10 μs" 10000, "1 ms" 1e+06, "100 ms" 1e+08, "10 s" 1e+10)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [3.500000e+00:-5.000000e-01]
unset ytics
set arrow from screen px(613.96), py(324) to screen px(623.96), py(334) nohead lc rgb "#D55E00" lw 2.2 dt 1 front
set arrow from screen px(613.96), py(334) to screen px(623.96), py(324) nohead lc rgb "#D55E00" lw 2.2 dt 1 front
set arrow from screen px(627.96), py(329) to screen px(646.96), py(329) head size screen 0.007, 30 fixed lc rgb "#D55E00" lw 1.6 dt 1 back
set arrow from screen px(190.86), py(152) to screen px(190.86), py(354) nohead lc rgb ink lw 1.4 dt 3 front
set label "read floor 28.6 ns" at screen px(190.86), py(142) center font regular(14) tc rgb ink front
set arrow from screen px(618.96), py(152) to screen px(618.96), py(354) nohead lc rgb "#B42318" lw 1.4 dt 1 front
set label "time limit 10 s" at screen px(609.04), py(142) center font regular(14) tc rgb "#B42318" front
set arrow from screen px(30), py(404) to screen px(52), py(404) nohead lc rgb ink lw 1.6 dt 1 back
set label "interval of the median" at screen px(58), py(404) left font regular(14) tc rgb muted front
set arrow from screen px(228.06), py(399) to screen px(238.06), py(409) nohead lc rgb muted lw 2.2 dt 1 front
set arrow from screen px(228.06), py(409) to screen px(238.06), py(399) nohead lc rgb muted lw 2.2 dt 1 front
set label "did not finish: a bound, not a time" at screen px(247.06), py(404) left font regular(14) tc rgb muted front
set label "The read floor only reads the input." at screen px(30), py(434) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(454) left font regular(13) tc rgb muted front
plot $data1_pair_counts using 2:1:(7.194511):2:($1 - 0.29):($1 + 0.29) with boxxyerror lc rgb "#DA9FC0", \
     $data1_pair_counts using 2:1:3:4 with xerrorbars pt -1 lw 1.5 lc rgb ink, \
     $data2_greedy_set using 2:1:(7.194511):2:($1 - 0.29):($1 + 0.29) with boxxyerror lc rgb "#EDBA47", \
     $data2_greedy_set using 2:1:3:4 with xerrorbars pt -1 lw 1.5 lc rgb ink, \
     $data3_greedy_loops using 2:1:(7.194511):2:($1 - 0.29):($1 + 0.29) with boxxyerror lc rgb "#4799C8", \
     $data3_greedy_loops using 2:1:3:4 with xerrorbars pt -1 lw 1.5 lc rgb ink
unset label; unset arrow; unset object
unset multiplot
unset output
