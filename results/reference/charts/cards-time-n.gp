# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "cards-time-n"
width = 960; height = 699; inset = 0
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
$data1_dfs << END
6 118.396 113.811 122.639
12 2252.73 2214.21 2290.74
18 16430.9 14928.9 16887
24 112724 93867.8 130518
30 802246 463772 1.00258e+06
36 5.4337e+06 1.97168e+06 9.24028e+06
42 3.04603e+07 1.26846e+07 1.46416e+08
48 6.14926e+08 2.97679e+08 9.32174e+08
END

# size median_ns low_ns high_ns
$data2_greedy_loops << END
6 33.659 32.6613 34.964
12 52.8207 51.6652 55.6567
18 112.899 108.832 114.597
24 181.839 176.266 185.11
30 256.173 244.053 262.985
36 342.276 336.257 350.703
42 447.462 438.781 466.332
48 585.769 568.592 593.695
54 734.548 726.502 779.946
60 906.854 899.004 939.472
66 1154.6 1121.03 1190.18
90 2469.62 2426.45 2505.3
132 6182.78 5967.89 6332.03
180 14088.7 13640.7 14356.5
258 39843.8 39210.8 42205.8
360 104144 101445 107549
504 288486 262168 313480
708 793882 752558 830239
996 2.2046e+06 2.17794e+06 2.26127e+06
END

# size median_ns low_ns high_ns
$data3_greedy_set << END
6 74.4623 73.5534 76.9659
12 261.724 253.215 271.565
18 672.806 657.763 691.182
24 1179.66 1145.2 1212.86
30 1767.87 1729.22 1812.78
36 2392.63 2359.63 2597.27
42 3195.5 3085.79 3266.57
48 4148.59 4043.72 4226.98
54 5080.59 4975.24 5142.99
60 6122.06 6001.22 6316.65
66 7444.39 7204.81 7909.23
90 13034.9 12590.2 14277.8
132 24403.1 23249.4 24893.8
180 38588.2 37223.7 39703.2
258 64853.4 64079.4 66938.9
360 108370 105387 114314
504 179977 176475 187273
708 303313 298589 314027
996 523907 512741 533710
END

# size median_ns low_ns high_ns
$data4_pair_counts << END
6 18.169 17.9766 19.0533
12 24.2863 24.0194 25.1431
18 29.4341 28.9373 30.6293
24 34.1515 33.5537 35.51
30 39.3338 38.7325 40.0299
36 42.8897 42.2788 44.3621
42 47.3573 46.8883 48.4204
48 52.8342 52.2927 53.3632
54 57.9488 56.5884 58.8652
60 62.8563 61.4478 63.4731
66 68.5053 66.7426 70.4747
90 94.947 93.3919 99.1492
132 149.093 147.113 151.287
180 178.574 174.161 182.374
258 244.406 238.737 250.416
360 328.356 319.954 342.207
504 454.496 448.402 468.193
708 602.291 596.341 628.523
996 840.459 835.21 846.554
END

# size median_ns low_ns high_ns
$data5_read_floor << END
6 4.83074 4.79128 5.00664
12 3.14103 3.09859 3.34063
18 3.4662 3.40776 3.51973
24 3.71489 3.67476 3.76992
30 3.72544 3.6992 3.79689
36 3.76201 3.6785 3.85668
42 4.19373 4.14307 4.26384
48 4.42817 4.33528 4.44405
54 4.57073 4.48704 4.65935
60 4.8815 4.78688 4.94244
66 4.99249 4.85945 5.71496
90 5.61659 5.48313 6.04997
132 7.08607 6.98581 7.70415
180 8.59693 8.51932 8.72976
258 11.1917 10.3504 11.3485
360 13.4573 13.0628 15.6603
504 16.3908 16.1598 17.8947
708 20.8412 20.5478 21.3248
996 28.5599 28.1893 28.9059
END

# size projected_ns
$data6_dfs << END
48 6.14926e+08
48.3632 7.28017e+08
48.7292 8.63007e+08
49.0979 1.02435e+09
49.4694 1.21742e+09
49.8437 1.44879e+09
50.2209 1.72639e+09
50.6009 2.05992e+09
50.9838 2.46117e+09
51.3696 2.94454e+09
51.7583 3.52763e+09
52.1499 4.23196e+09
52.5446 5.08392e+09
52.9421 6.11588e+09
53.3428 7.3676e+09
53.7464 8.88803e+09
54.1531 1.07375e+10
54.5628 1.29903e+10
54.9757 1.57384e+10
55.3917 1.90957e+10
55.8109 2.3203e+10
56.2332 2.82353e+10
56.6587 3.44102e+10
57.0874 4.19983e+10
57.5194 5.1337e+10
END

set label "pair_counts is 11,600,000× faster than dfs at n = 48\073" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "dfs takes more than 10 s at n = 996" at screen px(30), py(70) left font bold(25) tc rgb ink front
set label "n + 1 card game · time per call, log-log · random input" at screen px(30), py(102.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(781.406)
set tmargin at screen py(149); set bmargin at screen py(549)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [5.468541e+00:1.092796e+03]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "20" 20, "200" 200, "50" 50, "500" 500, "996" 996)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [6.035776e-01:5.133698e+10]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 μs" 1000, "10 μs" 10000, "100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10)
set grid ytics back lt 1 lw 1 lc rgb faint
set arrow from screen px(387.28), py(170) to screen px(397.28), py(180) nohead lc rgb "#D55E00" lw 2.2 dt 1 front
set arrow from screen px(387.28), py(180) to screen px(397.28), py(170) nohead lc rgb "#D55E00" lw 2.2 dt 1 front
set label "" at screen px(641.47), py(356.11) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(769.41), py(147) to screen px(769.41), py(549) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 996" at screen px(769.41), py(130) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(175) to screen px(781.41), py(175) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(162) left font regular(14) tc rgb "#B42318" front
set label "dfs" at screen px(388.05), py(209.83) left font bold(15) tc rgb "#B85100" front
set label "timed out at n = 54" at screen px(388.05), py(227.83) left font regular(14) tc rgb muted front
set label "greedy_loops" at screen px(797.41), py(308.83) left font bold(15) tc rgb "#0072B2" front
set label "greedy_set" at screen px(797.41), py(331.66) left font bold(15) tc rgb "#966700" front
set label "pair_counts" at screen px(797.41), py(433.95) left font bold(15) tc rgb "#A84D80" front
set label "read_floor" at screen px(797.41), py(487.7) left font regular(14) tc rgb muted front
set label "near 370" at screen px(633.69), py(338.83) right font regular(14) tc rgb ink front
set label "n (cards)" at screen px(438.7), py(592) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(616) to screen px(52), py(630) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(623) left font regular(14) tc rgb muted front
set arrow from screen px(225.06), py(623) to screen px(247.06), py(623) nohead lc rgb muted lw 1.6 dt 2 back
set label "projection, not measured" at screen px(253.06), py(623) left font regular(14) tc rgb muted front
set arrow from screen px(445.46), py(618) to screen px(455.46), py(628) nohead lc rgb muted lw 2.2 dt 1 front
set arrow from screen px(445.46), py(628) to screen px(455.46), py(618) nohead lc rgb muted lw 2.2 dt 1 front
set label "timed out" at screen px(464.46), py(623) left font regular(14) tc rgb muted front
set label "" at screen px(556.9), py(623) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(570.9), py(623) left font regular(14) tc rgb muted front
set label "The read floor only reads the input." at screen px(30), py(653) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(673) left font regular(13) tc rgb muted front
plot $data1_dfs using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_greedy_loops using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_greedy_set using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_pair_counts using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data5_read_floor using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#8B949E", \
     $data1_dfs using 1:2 with lines lw 2.2 lc rgb "#D55E00", \
     $data1_dfs using 1:2 with points pt 7 ps 1.35 * dot lc rgb "#D55E00", \
     $data6_dfs using 1:2 with lines lw 1.6 dt 2 lc rgb "#D55E00", \
     $data2_greedy_loops using 1:2 with lines lw 2.2 lc rgb "#0072B2", \
     $data2_greedy_loops using 1:2 with points pt 5 ps 1.2 * dot lc rgb "#0072B2", \
     $data3_greedy_set using 1:2 with lines lw 2.2 lc rgb "#E69F00", \
     $data3_greedy_set using 1:2 with points pt 9 ps 1.5 * dot lc rgb "#E69F00", \
     $data4_pair_counts using 1:2 with lines lw 2.2 lc rgb "#CC79A7", \
     $data4_pair_counts using 1:2 with points pt 13 ps 1.55 * diamond lc rgb "#CC79A7", \
     $data5_read_floor using 1:2 with lines lw 1.4 lc rgb "#8B949E", \
     $data5_read_floor using 1:2 with points pt 7 ps 0.675 * dot lc rgb "#8B949E"
unset label; unset arrow; unset object
unset multiplot
unset output
