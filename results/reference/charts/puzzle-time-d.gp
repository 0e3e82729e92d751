# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-time-d"
width = 960; height = 667; inset = 0
typeface = "NanumGothic"; type_scale = 1
paper = "#FFFFFF"; ink = "#1F2328"; muted = "#434B56"; faint = "#E4E7EB"

# Run `gnuplot NAME.gp` to write NAME.png into the current folder.
# For another format: gnuplot -e "image = 'svg'" NAME.gp (or 'pdf').
if (!exists("image")) image = "png"
set encoding utf8
formula_typeface = "DejaVu Sans"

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
10 5.6236e+06 5.58585e+06 5.75377e+06
25 1.10988e+07 1.10825e+07 1.11875e+07
63 2.61319e+07 2.602e+07 2.6507e+07
160 6.51462e+07 6.50022e+07 6.5522e+07
400 1.62456e+08 1.62415e+08 1.64373e+08
1000 4.02822e+08 4.02822e+08 4.02822e+08
100000 4.03719e+10 4.03719e+10 4.03719e+10
END

# size median_ns low_ns high_ns
$data2_binary_search << END
10 4.24493e+06 4.07814e+06 4.34268e+06
25 4.07439e+06 4.03373e+06 4.14374e+06
63 6.32396e+06 6.28841e+06 6.36723e+06
160 9.94412e+06 9.91285e+06 9.99893e+06
400 1.12784e+07 1.12201e+07 1.1307e+07
1000 1.25573e+07 1.25116e+07 1.2614e+07
2500 1.51865e+07 1.51575e+07 1.53928e+07
6300 1.59305e+07 1.52022e+07 1.66242e+07
16000 1.78357e+07 1.78178e+07 1.78836e+07
40000 1.92131e+07 1.91377e+07 1.94289e+07
100000 2.05245e+07 2.04778e+07 2.0617e+07
END

# size median_ns low_ns high_ns
$data3_binary_search_boxed << END
10 1.19313e+07 1.17855e+07 1.22151e+07
25 1.18466e+07 1.17859e+07 1.22608e+07
63 1.44462e+07 1.43644e+07 1.4617e+07
160 1.85101e+07 1.84181e+07 1.85702e+07
400 2.00481e+07 1.99046e+07 2.05483e+07
1000 2.17337e+07 2.14098e+07 2.18621e+07
2500 2.4433e+07 2.42903e+07 2.46566e+07
6300 2.53935e+07 2.43329e+07 2.64974e+07
16000 2.72851e+07 2.72067e+07 2.73588e+07
40000 2.89145e+07 2.88658e+07 2.92157e+07
100000 3.02797e+07 3.01505e+07 3.03393e+07
END

# size median_ns low_ns high_ns
$data4_sort_suffix << END
10 2.34644e+07 2.33182e+07 2.48144e+07
25 2.51542e+07 2.51078e+07 2.67154e+07
63 2.71537e+07 2.6601e+07 2.8103e+07
160 2.93714e+07 2.92455e+07 2.95452e+07
400 3.05459e+07 3.04048e+07 3.0736e+07
1000 3.02386e+07 3.00657e+07 3.05761e+07
2500 3.20609e+07 3.12559e+07 3.28008e+07
6300 3.38287e+07 3.37106e+07 3.44316e+07
16000 3.34326e+07 3.33762e+07 3.47328e+07
40000 3.57693e+07 3.56174e+07 3.632e+07
100000 3.60209e+07 3.48465e+07 3.62323e+07
END

# size median_ns low_ns high_ns
$data5_histogram << END
10 469492 461851 511814
25 470970 434977 500403
63 475596 448855 514873
160 481573 449987 506765
400 470375 449838 512475
1000 429592 413764 437025
2500 450825 406624 475200
6300 531184 452482 571138
16000 523217 480659 566204
40000 588747 561376 619448
100000 665520 661374 678308
END

# size median_ns low_ns high_ns
$data6_tuned << END
10 365759 317364 1.01453e+06
25 133995 129485 140807
63 98134.4 87768.4 107214
160 97509.5 95456.6 104848
400 90719.5 87359.6 96696.9
1000 86430.4 84541.2 91871.8
2500 92085.4 86156.9 95377.4
6300 95245.7 86617.2 100222
16000 87970.5 86459.6 91777.2
40000 96025.9 94140.1 100399
100000 81787 81023.1 83069.8
END

# size median_ns low_ns high_ns
$data7_read_floor << END
10 52035.5 48655.8 53675
25 49614.1 46780.2 56619.7
63 51856.7 49037 57014.8
160 55689.2 51763.3 66470.9
400 60433.8 55082.2 63849.5
1000 53489.5 47205.5 56431.3
2500 54206.9 49558.7 63436
6300 55612.8 52819.8 59196.3
16000 52655.7 48250.5 54561.2
40000 57515 53157.3 62290.2
100000 32728.2 31434.1 41216.1
END

set label "tuned is 494,000× faster than linear_scan at d = 100k" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · time per call, log-log · random input · n = 300,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(760.753)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [8.415658e+00:1.188261e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [1.099019e+04:1.154715e+11]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10, "100 s" 1e+11)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(239.25), py(323.63) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(178.12), py(343.77) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(748.75), py(115) to screen px(748.75), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum d = 100k" at screen px(748.75), py(98) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(177.53) to screen px(760.75), py(177.53) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(164.53) left font regular(14) tc rgb "#B42318" front
set label "linear_scan" at screen px(776.75), py(143) left font bold(15) tc rgb "#B85100" front
set label "sort_suffix" at screen px(776.75), py(303.8) left font bold(15) tc rgb "#A84D80" front
set arrow from screen px(755.8), py(312.93) to screen px(772.75), py(303.8) nohead lc rgb "#A84D80" lw 0.7 dt 1 back
set label "binary_search_boxed" at screen px(776.75), py(322.8) left font bold(15) tc rgb "#966700" front
set label "binary_search" at screen px(776.75), py(341.8) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(756.01), py(334.01) to screen px(772.75), py(341.8) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "histogram" at screen px(776.75), py(415.47) left font bold(15) tc rgb "#217BAE" front
set label "tuned" at screen px(776.75), py(467.34) left font bold(15) tc rgb "#007F5C" front
set label "read_floor" at screen px(776.75), py(490) left font regular(14) tc rgb muted front
set label "near 66" at screen px(235.13), py(303.93) right font regular(14) tc rgb ink front
set label "near 27" at screen px(167.25), py(307.38) right font regular(14) tc rgb ink front
set arrow from screen px(175.12), py(336.35) to screen px(168), py(318.74) nohead lc rgb ink lw 0.7 dt 1 back
set label "d (highest difficulty)" at screen px(428.38), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The read floor only reads the input." at screen px(30), py(621) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(641) left font regular(13) tc rgb muted front
plot $data1_linear_scan using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_binary_search using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_binary_search_boxed using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_sort_suffix using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data5_histogram using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#56B4E9", \
     $data6_tuned using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#009E73", \
     $data7_read_floor using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#8B949E", \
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
     $data6_tuned using 1:2 with points pt 7 ps 1.35 * dot lc rgb "#009E73", \
     $data7_read_floor using 1:2 with lines lw 1.4 lc rgb "#8B949E", \
     $data7_read_floor using 1:2 with points pt 7 ps 0.675 * dot lc rgb "#8B949E"
unset label; unset arrow; unset object
unset multiplot
unset output
