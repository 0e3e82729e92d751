# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-time-n"
width = 960; height = 667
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
px(x) = 1.0 * x / width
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
30 3.21125e+06 1.57534e+06 3.34219e+06
61 4.56985e+06 3.18224e+06 5.18953e+06
120 6.28167e+06 6.0854e+06 6.67141e+06
250 1.45901e+07 1.27925e+07 1.91392e+07
510 3.36808e+07 2.74589e+07 4.06111e+07
1000 5.24989e+07 5.15465e+07 6.90982e+07
2100 1.22253e+08 1.09903e+08 2.23266e+08
4300 3.05306e+08 2.60907e+08 3.68674e+08
8700 7.00868e+08 7.00868e+08 7.00868e+08
18000 2.36164e+09 2.36164e+09 2.36164e+09
36000 4.98781e+09 4.98781e+09 4.98781e+09
73000 1.09179e+10 1.09179e+10 1.09179e+10
150000 2.14158e+10 2.14158e+10 2.14158e+10
300000 4.38825e+10 4.38825e+10 4.38825e+10
END

# size median_ns low_ns high_ns
$data2_binary_search << END
30 1652 1293.13 1818.19
61 2673 2355.06 2976.47
120 4432.66 4346.59 4660.49
250 9253.21 8926.64 12495.3
510 20967.6 19140.5 23784.3
1000 40358.6 40046.1 41512.4
2100 107701 100731 112497
4300 314561 301962 371203
8700 646914 634498 649636
18000 1.58375e+06 1.39781e+06 1.80138e+06
36000 3.51693e+06 2.83613e+06 3.63723e+06
73000 5.93e+06 5.52454e+06 7.02992e+06
150000 1.11625e+07 1.10279e+07 1.54926e+07
300000 2.28982e+07 2.24688e+07 2.84535e+07
END

# size median_ns low_ns high_ns
$data3_binary_search_boxed << END
30 2848.62 1865.09 2962.62
61 4458.63 3352.36 4951.78
120 6562.85 6359.96 6785.27
250 24127.9 16987.4 31852.2
510 36377 34485.9 50655.9
1000 67966.2 67220.6 97865.7
2100 166346 157746 257735
4300 452197 383460 529607
8700 951778 921658 980900
18000 2.20802e+06 2.09988e+06 3.13513e+06
36000 5.22415e+06 4.45632e+06 6.21244e+06
73000 8.73702e+06 8.29704e+06 1.23251e+07
150000 1.89439e+07 1.74231e+07 2.54712e+07
300000 4.43247e+07 4.31211e+07 5.51191e+07
END

# size median_ns low_ns high_ns
$data4_sort_suffix << END
30 1233.81 1077.39 1511.15
61 2652.4 2533.47 3168.63
120 5829.09 5569.43 6217.4
250 16249.6 13346.5 18108.7
510 33346.6 31052 36284.4
1000 65461 63730.1 68643.8
2100 157143 151291 203587
4300 373727 338347 425999
8700 732629 717304 759878
18000 1.7162e+06 1.63541e+06 2.46147e+06
36000 4.31413e+06 3.56396e+06 4.64006e+06
73000 7.60638e+06 7.38394e+06 9.82384e+06
150000 1.63418e+07 1.61232e+07 2.0368e+07
300000 3.56453e+07 3.47112e+07 4.48715e+07
END

# size median_ns low_ns high_ns
$data5_histogram << END
30 79135.4 46502.7 83664.3
61 73381.7 45968.3 93752.1
120 46001.9 44279.7 48735.8
250 62038.4 46352.5 94522.2
510 63438.5 47207.7 104308
1000 48435 45725.5 76357.1
2100 62966.2 50169.6 86681.2
4300 89765.7 53501.8 111557
8700 61846.7 59843.2 64770.5
18000 96803 80149.4 153857
36000 183857 122934 271631
73000 211560 194613 344669
150000 369418 344401 872941
300000 703706 662434 1.21003e+06
END

# size median_ns low_ns high_ns
$data6_tuned << END
30 380.305 204.838 399.363
61 328.358 231.633 364.403
120 297.275 291.271 313.949
250 492.637 397.893 642.459
510 701.554 675.483 776.717
1000 921.658 883.794 1199.99
2100 1467.54 1370.02 2541
4300 2741.04 2314.46 3704.98
8700 4506.57 4331 4793.8
18000 8660.11 8082.15 19076.3
36000 20648.8 15086.8 37352
73000 35119.1 26933.3 63108.4
150000 55302.1 51977.3 80804
300000 117188 109596 144795
END

# size median_ns low_ns high_ns
$data7_read_floor << END
30 25.8489 18.5549 32.9784
61 26.5459 18.8 42.9377
120 19.1399 18.1081 22.3181
250 36.5626 31.6837 52.4346
510 80.0169 72.4078 129.471
1000 108.416 105.64 127.559
2100 215.763 205.792 362.042
4300 584.128 423.09 972.153
8700 819.992 796.293 854.064
18000 1921.54 1523 3878.39
36000 4352.2 2995.84 5426.88
73000 7713.15 6299 10542.1
150000 33886.3 30356.2 43144.8
300000 91493.3 80722.1 109123
END

set label "tuned is 193× faster than binary_search at n = 300k" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · time per call, log-log · random input · d = 100,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(760.753)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [2.524697e+01:3.564784e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("100" 100, "1k" 1000, "10k" 10000, "100k" 100000, "300k" 300000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [3.603623e+00:2.205086e+11]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("10 ns" 10, "100 ns" 100, "1 μs" 1000, "10 μs" 10000, "100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10, "100 s" 1e+11)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(363.1), py(363.12) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(337.92), py(362.51) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(748.75), py(115) to screen px(748.75), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 300k" at screen px(748.75), py(98) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(166.82) to screen px(760.75), py(166.82) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(153.82) left font regular(14) tc rgb "#B42318" front
set label "linear_scan" at screen px(776.75), py(143) left font bold(15) tc rgb "#B85100" front
set label "binary_search_boxed" at screen px(776.75), py(239.8) left font bold(15) tc rgb "#966700" front
set arrow from screen px(755.63), py(250) to screen px(772.75), py(239.8) nohead lc rgb "#966700" lw 0.7 dt 1 back
set label "sort_suffix" at screen px(776.75), py(258.8) left font bold(15) tc rgb "#A84D80" front
set label "binary_search" at screen px(776.75), py(277.8) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(755.78), py(268.55) to screen px(772.75), py(277.8) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "histogram" at screen px(776.75), py(320.81) left font bold(15) tc rgb "#217BAE" front
set label "tuned" at screen px(776.75), py(342.17) left font bold(15) tc rgb "#007F5C" front
set arrow from screen px(756.39), py(347.29) to screen px(772.75), py(342.17) nohead lc rgb "#007F5C" lw 0.7 dt 1 back
set label "read_floor" at screen px(776.75), py(361.17) left font regular(14) tc rgb muted front
set arrow from screen px(756.39), py(356.05) to screen px(772.75), py(361.17) nohead lc rgb muted lw 0.7 dt 1 back
set label "near 1.2k" at screen px(383.61), py(393.12) left font regular(14) tc rgb ink front
set arrow from screen px(368.76), py(368.77) to screen px(382.19), py(382.21) nohead lc rgb ink lw 0.7 dt 1 back
set label "near 820" at screen px(317.41), py(332.5) right font regular(14) tc rgb ink front
set arrow from screen px(332.26), py(356.85) to screen px(318.83), py(343.41) nohead lc rgb ink lw 0.7 dt 1 back
set label "n (puzzles)" at screen px(428.38), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The machine was noisy. The read floor only reads the input. 2 of 3 crossovers are marked." at screen px(30), py(621) left font regular(13) tc rgb muted front
set label "Intel(R) Xeon(R) Processor \100 2.60GHz · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(641) left font regular(13) tc rgb muted front
plot $data1_linear_scan using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_binary_search using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_binary_search_boxed using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_sort_suffix using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data5_histogram using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#56B4E9", \
     $data6_tuned using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#009E73", \
     $data7_read_floor using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#8B949E", \
     $data1_linear_scan using 1:2 with linespoints lw 2.2 pt 7 ps 1.35 * dot lc rgb "#D55E00", \
     $data2_binary_search using 1:2 with linespoints lw 2.2 pt 5 ps 1.2 * dot lc rgb "#0072B2", \
     $data3_binary_search_boxed using 1:2 with linespoints lw 2.2 pt 9 ps 1.5 * dot lc rgb "#E69F00", \
     $data4_sort_suffix using 1:2 with linespoints lw 2.2 pt 13 ps 1.55 * diamond lc rgb "#CC79A7", \
     $data5_histogram using 1:2 with linespoints lw 2.2 pt 11 ps 1.5 * dot lc rgb "#56B4E9", \
     $data6_tuned using 1:2 with linespoints lw 2.2 pt 7 ps 1.35 * dot lc rgb "#009E73", \
     $data7_read_floor using 1:2 with linespoints lw 1.4 pt 7 ps 0.675 * dot lc rgb "#8B949E"
unset label; unset arrow; unset object
unset multiplot
unset output
