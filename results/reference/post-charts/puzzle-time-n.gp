# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-time-n"
width = 960; height = 647; inset = 0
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

# size median_ns low_ns high_ns
$data1_linear_scan << END
30 969326 945110 1.0513e+06
61 1.94616e+06 1.83832e+06 2.04186e+06
120 3.82662e+06 3.74642e+06 4.34302e+06
250 8.07259e+06 7.93534e+06 8.44608e+06
510 1.66052e+07 1.62913e+07 1.68682e+07
1000 3.2075e+07 3.1522e+07 3.23819e+07
2100 6.74091e+07 6.6915e+07 6.82325e+07
4300 1.40657e+08 1.39209e+08 1.51604e+08
8700 2.88359e+08 2.85685e+08 3.05173e+08
18000 6.5943e+08 6.5943e+08 6.5943e+08
36000 1.49523e+09 1.49523e+09 1.49523e+09
73000 6.89071e+09 6.89071e+09 6.89071e+09
150000 1.95366e+10 1.95366e+10 1.95366e+10
300000 4.16035e+10 4.16035e+10 4.16035e+10
END

# size median_ns low_ns high_ns
$data2_binary_search << END
30 1131.58 1111.29 1166.6
61 1940.55 1911.52 1968.83
120 3465.68 3388.96 3535.66
250 7055.94 6913.39 7202.37
510 14501 13910.6 14859
1000 27567.1 26895.6 28285
2100 61280.4 58940.1 62726.5
4300 134547 131448 138442
8700 303784 297424 322317
18000 995831 939391 1.0219e+06
36000 2.43628e+06 2.41986e+06 2.54815e+06
73000 5.46391e+06 5.19382e+06 6.01644e+06
150000 1.10162e+07 1.08269e+07 1.10947e+07
300000 2.13258e+07 2.11914e+07 2.13824e+07
END

# size median_ns low_ns high_ns
$data3_binary_search_boxed << END
30 1519.74 1492.21 1594.73
61 2668.99 2605.28 2728.23
120 4944.72 4740.32 5010.21
250 11943.5 11641.3 12579.2
510 23942.4 23700 24866.8
1000 45250 44271.4 47350.6
2100 96622.8 94674.1 99409.8
4300 216850 205488 240788
8700 481218 461672 498891
18000 1.35286e+06 1.24779e+06 1.6486e+06
36000 3.15695e+06 3.09147e+06 3.34977e+06
73000 7.22861e+06 6.89216e+06 7.43211e+06
150000 1.49648e+07 1.47086e+07 1.83083e+07
300000 2.84933e+07 2.83587e+07 2.862e+07
END

# size median_ns low_ns high_ns
$data4_sort_suffix << END
30 1262.7 885.143 1475.92
61 2840.03 2023.83 3663
120 7415.73 4515.33 8873.83
250 16547.2 15365.2 21476.5
510 50093.8 37133.4 51668
1000 101854 56227 111220
2100 191293 124483 213898
4300 429471 291141 472158
8700 980899 952932 1.03749e+06
18000 2.274e+06 2.10553e+06 2.52723e+06
36000 4.75398e+06 4.69779e+06 4.80375e+06
73000 1.03443e+07 6.73956e+06 1.05996e+07
150000 2.39819e+07 1.71516e+07 2.45295e+07
300000 4.73226e+07 3.12344e+07 4.8168e+07
END

# size median_ns low_ns high_ns
$data5_histogram << END
30 21759 20914.2 22442.2
61 20651.4 20055.5 21300.8
120 20466.7 20197.3 21326.7
250 21332.8 20282.7 21722
510 20861.8 20584.3 21619
1000 22018.6 21128 23021
2100 23168.7 22889.4 23776.3
4300 26994.7 26654.6 28390.7
8700 35352.8 34050.5 64222.1
18000 54422 51189.1 77065.7
36000 81755.2 80244.9 87197.5
73000 148257 141821 190751
150000 286928 277948 338003
300000 527185 525856 534414
END

# size median_ns low_ns high_ns
$data6_tuned << END
30 108.654 107.284 114.083
61 209.417 205.202 212.822
120 188.326 184.8 195.155
250 267.826 262.483 274.075
510 543.276 530.287 555.81
1000 768.292 752.898 780.048
2100 1294.7 1269.69 1332.61
4300 2276.46 2208.2 2394.89
8700 4137.9 3974.78 4243.3
18000 6548.85 6395.88 6873
36000 10074.3 9807.65 10245.9
73000 17800.4 17725.3 18512.3
150000 35510.1 34514.7 38143.3
300000 62839.4 61577.5 63940.5
END

set label "linear_scan → tuned: 41.6 s → 62.8 μs at the judge\047s maximum" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · time per call, log-log · uniform difficulties and times\073 the answer is near d/2 · d = 100,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(760.753)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [2.524697e+01:3.564784e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "300k" 300000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [2.448254e+01:1.823085e+11]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 ns" 100, "1 μs" 1000, "10 μs" 10000, "100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10, "100 s" 1e+11)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(334.28), py(397.67) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(295.33), py(398.16) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(266.19), py(398.11) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(748.75), py(115) to screen px(748.75), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 300k" at screen px(748.75), py(98) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(168.09) to screen px(760.75), py(168.09) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(155.09) left font regular(14) tc rgb "#B42318" front
set label "linear_scan" at screen px(776.75), py(143) left font bold(15) tc rgb "#B85100" front
set label "sort_suffix" at screen px(776.75), py(250.94) left font bold(15) tc rgb "#A84D80" front
set arrow from screen px(755.98), py(258.87) to screen px(772.75), py(250.94) nohead lc rgb "#A84D80" lw 0.7 dt 1 back
set label "binary_search_boxed" at screen px(776.75), py(269.94) left font bold(15) tc rgb "#966700" front
set label "binary_search" at screen px(776.75), py(288.94) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(755.83), py(280.04) to screen px(772.75), py(288.94) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "histogram" at screen px(776.75), py(341.43) left font bold(15) tc rgb "#217BAE" front
set label "tuned" at screen px(776.75), py(378.86) left font bold(15) tc rgb "#007F5C" front
set label "near 780" at screen px(354.78), py(427.68) left font regular(14) tc rgb ink front
set arrow from screen px(339.93), py(403.33) to screen px(353.37), py(416.77) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 290" at screen px(245.68), py(368.1) right font regular(14) tc rgb ink front
set arrow from screen px(260.53), py(392.45) to screen px(247.1), py(379.01) nohead lc rgb ink lw 0.7 dt 1 back
set label "n (puzzles)" at screen px(428.38), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(621) left font regular(13) tc rgb muted front
plot $data1_linear_scan using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_binary_search using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_binary_search_boxed using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_sort_suffix using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data5_histogram using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#56B4E9", \
     $data6_tuned using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#009E73", \
     $data1_linear_scan using 1:2 with lines lw 2.2 lc rgb "#D55E00", \
     $data1_linear_scan using 1:2 with points pt 7 ps 1.35 * dot lc rgb "#D55E00", \
     $data2_binary_search using 1:2 with lines lw 2.2 lc rgb "#0072B2", \
     $data2_binary_search using 1:2 with points pt 5 ps 1.2 * dot lc rgb "#0072B2", \
     $data3_binary_search_boxed using 1:2 with lines lw 2.2 lc rgb "#E69F00", \
     $data3_binary_search_boxed using 1:2 with points pt 9 ps 1.5 * dot lc rgb "#E69F00", \
     $data4_sort_suffix using 1:2 with lines lw 2.2 lc rgb "#CC79A7", \
     $data4_sort_suffix using 1:2 with points pt 13 ps 1.55 * diamond lc rgb "#CC79A7", \
     $data5_histogram using 1:2 with lines lw 2.2 lc rgb "#56B4E9", \
     $data5_histogram using 1:2 with points pt 11 ps 1.5 * dot lc rgb "#56B4E9", \
     $data6_tuned using 1:2 with lines lw 2.2 lc rgb "#009E73", \
     $data6_tuned using 1:2 with points pt 7 ps 1.35 * dot lc rgb "#009E73"
unset label; unset arrow; unset object
unset multiplot
unset output
