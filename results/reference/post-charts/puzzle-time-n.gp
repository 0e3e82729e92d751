# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-time-n"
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
30 1.41339e+06 1.32438e+06 1.51277e+06
61 2.98612e+06 2.95215e+06 3.10079e+06
120 5.92718e+06 5.79317e+06 6.24526e+06
250 1.23372e+07 1.21179e+07 1.24446e+07
510 2.55586e+07 2.5369e+07 2.57982e+07
1000 5.16532e+07 5.1302e+07 5.25628e+07
2100 1.10141e+08 1.10012e+08 1.10231e+08
4300 2.28365e+08 2.27392e+08 2.33828e+08
8700 4.99856e+08 4.99045e+08 5.00666e+08
18000 1.46224e+09 1.46224e+09 1.46224e+09
36000 4.2148e+09 4.2148e+09 4.2148e+09
73000 9.37103e+09 9.37103e+09 9.37103e+09
150000 2.00911e+10 2.00911e+10 2.00911e+10
300000 4.03719e+10 4.03719e+10 4.03719e+10
END

# size median_ns low_ns high_ns
$data2_binary_search << END
30 1097.18 1068.08 1132.41
61 2055.05 2011.5 2067.3
120 3986.17 3892.01 4121.57
250 8248.56 8178.64 8625.43
510 17649.1 17200 18541.4
1000 35964.8 35483.9 37428.6
2100 82472.4 82117.5 84729.5
4300 198943 197584 204653
8700 503968 496281 508298
18000 1.22861e+06 1.21807e+06 1.26055e+06
36000 2.59452e+06 2.57528e+06 2.62431e+06
73000 5.29946e+06 5.04046e+06 5.361e+06
150000 1.02483e+07 1.02161e+07 1.03387e+07
300000 2.05245e+07 2.04778e+07 2.0617e+07
END

# size median_ns low_ns high_ns
$data3_binary_search_boxed << END
30 1699.19 1634.99 1780.8
61 3239.95 3161.07 3415.1
120 6021.91 5938.22 6138.95
250 15919.7 15725.9 16605.5
510 32137 31744.4 32881.8
1000 64672.9 64014.8 65285.3
2100 140002 138367 141777
4300 320523 315744 331146
8700 756009 652982 772070
18000 1.79783e+06 1.57736e+06 1.85188e+06
36000 3.78312e+06 3.72525e+06 3.84924e+06
73000 7.55196e+06 7.23527e+06 7.72e+06
150000 1.50982e+07 1.50473e+07 1.529e+07
300000 3.02797e+07 3.01505e+07 3.03393e+07
END

# size median_ns low_ns high_ns
$data4_sort_suffix << END
30 979.293 967.312 987.366
61 2393.31 2346.61 2500.85
120 5475.05 5374.9 5639.69
250 13151.5 12794.7 13673
510 29474.8 29332.4 30374
1000 64199.2 63717.9 66370.4
2100 153515 148863 154415
4300 336386 334055 346127
8700 789570 773030 804365
18000 1.68309e+06 1.62591e+06 1.79261e+06
36000 3.60754e+06 3.48944e+06 3.63829e+06
73000 7.5812e+06 7.54791e+06 7.85912e+06
150000 1.69635e+07 1.64677e+07 1.73146e+07
300000 3.60209e+07 3.48465e+07 3.62323e+07
END

# size median_ns low_ns high_ns
$data5_histogram << END
30 48708.1 46803.8 52281.8
61 47303.3 46499.4 53509.3
120 46570.6 46193.9 51320.2
250 47760.8 46919.4 49303.9
510 48643.4 47211.8 50623.5
1000 49997.8 49040.2 63353.5
2100 55413.7 52200.9 58909.9
4300 59946.7 57169.9 64286.3
8700 67657 66288.2 70805.4
18000 89868.8 86166.1 94847.9
36000 129846 126088 137923
73000 199845 196760 203527
150000 366786 354929 379447
300000 665520 661374 678308
END

# size median_ns low_ns high_ns
$data6_tuned << END
30 147.991 144.213 152.526
61 302.397 297.541 323.271
120 272.119 270.017 280.924
250 366.373 359.787 380.876
510 723.223 700.051 749.771
1000 1081.78 1048.64 1120.74
2100 1940.38 1893.02 2022.59
4300 3356.01 3292.42 3605.73
8700 5754.58 5567.11 5892.14
18000 8996.66 8700.81 9482.29
36000 14296.7 14094.5 15061.5
73000 24779 24490.2 25439.8
150000 45991.7 44794.9 48164.3
300000 81787 81023.1 83069.8
END

# size median_ns low_ns high_ns
$data7_read_floor << END
30 15.0476 14.2576 17.2569
61 15.6467 14.3107 16.7166
120 18.6491 16.6315 21.1299
250 29.4561 27.8767 31.4021
510 55.0414 53.7225 57.1969
1000 95.2474 89.8964 108.174
2100 192.749 179.547 206.78
4300 424.608 389.741 446.691
8700 805.573 730.854 866.76
18000 1616.67 1492.82 1791.77
36000 3261.51 3066.97 3444.73
73000 9829.1 9395.09 10718
150000 26730.8 23931.9 28816.9
300000 32728.2 31434.1 41216.1
END

set label "tuned is 494,000× faster than linear_scan at n = 300k" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · time per call, log-log · random input · d = 100,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(760.753)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [2.524697e+01:3.564784e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "300k" 300000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [2.804526e+00:2.052417e+11]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("10 ns" 10, "100 ns" 100, "1 μs" 1000, "10 μs" 10000, "100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10, "100 s" 1e+11)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(374.12), py(359.84) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(335.54), py(360.68) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(748.75), py(115) to screen px(748.75), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 300k" at screen px(748.75), py(98) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(165.31) to screen px(760.75), py(165.31) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(152.31) left font regular(14) tc rgb "#B42318" front
set label "linear_scan" at screen px(776.75), py(143) left font bold(15) tc rgb "#B85100" front
set label "sort_suffix" at screen px(776.75), py(240.2) left font bold(15) tc rgb "#A84D80" front
set arrow from screen px(755.53), py(251.02) to screen px(772.75), py(240.2) nohead lc rgb "#A84D80" lw 0.7 dt 1 back
set label "binary_search_boxed" at screen px(776.75), py(259.2) left font bold(15) tc rgb "#966700" front
set label "binary_search" at screen px(776.75), py(278.2) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(755.67), py(268.29) to screen px(772.75), py(278.2) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "histogram" at screen px(776.75), py(319.09) left font bold(15) tc rgb "#217BAE" front
set label "tuned" at screen px(776.75), py(350.44) left font bold(15) tc rgb "#007F5C" front
set label "read_floor" at screen px(776.75), py(369.44) left font regular(14) tc rgb muted front
set label "near 1.4k" at screen px(408.56), py(375.9) left font regular(14) tc rgb ink front
set arrow from screen px(381.38), py(363.22) to screen px(406.75), py(375.06) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 790" at screen px(315.03), py(330.68) right font regular(14) tc rgb ink front
set arrow from screen px(329.88), py(355.03) to screen px(316.44), py(341.59) nohead lc rgb ink lw 0.7 dt 1 back
set label "n (puzzles)" at screen px(428.38), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The read floor only reads the input. 2 of 4 crossovers are marked." at screen px(30), py(621) left font regular(13) tc rgb muted front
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
