# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-time-d"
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
10 6.03597e+06 5.25284e+06 6.5325e+06
25 1.22454e+07 1.16283e+07 1.29274e+07
63 2.97381e+07 2.84868e+07 3.11378e+07
160 7.257e+07 6.69956e+07 7.6148e+07
400 1.83254e+08 1.8126e+08 1.8493e+08
1000 4.55287e+08 4.55287e+08 4.55287e+08
100000 4.42602e+10 4.42602e+10 4.42602e+10
END

# size median_ns low_ns high_ns
$data2_binary_search << END
10 4.34466e+06 3.60937e+06 4.5951e+06
25 4.18913e+06 4.04829e+06 4.63905e+06
63 6.69379e+06 6.46749e+06 6.83351e+06
160 1.01048e+07 9.14056e+06 1.24863e+07
400 1.20638e+07 1.13344e+07 1.52299e+07
1000 1.31401e+07 1.24636e+07 1.40627e+07
2500 1.57713e+07 1.52888e+07 1.62734e+07
6300 1.66609e+07 1.54163e+07 1.71757e+07
16000 1.87346e+07 1.80961e+07 2.07247e+07
40000 2.03768e+07 1.95345e+07 2.13903e+07
100000 2.04967e+07 1.86234e+07 2.12015e+07
END

# size median_ns low_ns high_ns
$data3_binary_search_boxed << END
10 1.44836e+07 1.00816e+07 1.54015e+07
25 1.47962e+07 1.31092e+07 1.91769e+07
63 1.77057e+07 1.73171e+07 1.87149e+07
160 2.15263e+07 1.90066e+07 2.2785e+07
400 2.40403e+07 2.25235e+07 2.44711e+07
1000 2.53418e+07 2.4198e+07 2.75521e+07
2500 2.7038e+07 2.63753e+07 2.81451e+07
6300 3.03008e+07 2.60755e+07 3.1921e+07
16000 3.14493e+07 3.07261e+07 3.76398e+07
40000 3.42504e+07 3.19722e+07 4.07866e+07
100000 3.21419e+07 2.69095e+07 3.40541e+07
END

# size median_ns low_ns high_ns
$data4_sort_suffix << END
10 2.53458e+07 2.13162e+07 2.83165e+07
25 2.78703e+07 2.52585e+07 3.10271e+07
63 3.03608e+07 2.83652e+07 3.33658e+07
160 3.35094e+07 2.88316e+07 3.4727e+07
400 3.50761e+07 3.23562e+07 3.84951e+07
1000 3.43731e+07 3.24445e+07 3.62255e+07
2500 3.47596e+07 3.29251e+07 3.64309e+07
6300 3.55429e+07 3.2315e+07 4.01625e+07
16000 3.68251e+07 3.50994e+07 4.9717e+07
40000 4.0292e+07 3.77372e+07 4.59943e+07
100000 3.75111e+07 3.38415e+07 3.9264e+07
END

# size median_ns low_ns high_ns
$data5_histogram << END
10 491969 362759 552276
25 509181 446055 528616
63 512524 410530 548360
160 493896 435202 510688
400 489164 452882 510874
1000 522205 484174 566051
2500 546912 465061 765392
6300 513655 508044 552846
16000 529476 502261 581244
40000 561249 536592 619430
100000 644239 522045 680901
END

# size median_ns low_ns high_ns
$data6_tuned << END
10 434961 255870 947117
25 149299 135917 181289
63 107268 98545 132505
160 111350 77535 148406
400 110644 90816.8 145488
1000 120722 95840.4 149382
2500 96141.5 92611.4 111983
6300 108319 96549.3 138804
16000 110769 95634.3 153824
40000 95234.9 90310.2 186690
100000 96777.1 76547.1 101443
END

# size median_ns low_ns high_ns
$data7_read_floor << END
10 40034.8 34542.1 41748
25 35998.8 34640.9 45834.2
63 38595.1 36102.5 77218
160 36272.6 33925.6 37344.2
400 46038.5 36544.2 78857
1000 36912.4 34611.4 53134.8
2500 36374.8 33873.7 43409.9
6300 39618.1 34724.7 53669.8
16000 36101.5 34075.6 41358.8
40000 39824.1 37628.1 65777.6
100000 35677.2 33326.3 38276.4
END

set label "tuned is 216× faster than binary_search at d = 100k" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · time per call, log-log · random input · n = 300,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(760.753)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [8.415658e+00:1.188261e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "100" 100, "1k" 1000, "10k" 10000, "100k" 100000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [1.162265e+04:1.269099e+11]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10, "100 s" 1e+11)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(238.31), py(322.73) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "" at screen px(188.25), py(339.45) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(748.75), py(115) to screen px(748.75), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum d = 100k" at screen px(748.75), py(98) center font regular(14) tc rgb muted front
set arrow from screen px(96), py(179.71) to screen px(760.75), py(179.71) nohead lc rgb "#B42318" lw 1.1 dt 1 back
set label "time limit 10 s" at screen px(101), py(166.71) left font regular(14) tc rgb "#B42318" front
set label "linear_scan" at screen px(776.75), py(143) left font bold(15) tc rgb "#B85100" front
set label "sort_suffix" at screen px(776.75), py(304.83) left font bold(15) tc rgb "#A84D80" front
set arrow from screen px(755.82), py(313.83) to screen px(772.75), py(304.83) nohead lc rgb "#A84D80" lw 0.7 dt 1 back
set label "binary_search_boxed" at screen px(776.75), py(323.83) left font bold(15) tc rgb "#966700" front
set label "binary_search" at screen px(776.75), py(342.83) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(756.1), py(335.66) to screen px(772.75), py(342.83) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "histogram" at screen px(776.75), py(417.9) left font bold(15) tc rgb "#217BAE" front
set label "tuned" at screen px(776.75), py(464.69) left font bold(15) tc rgb "#007F5C" front
set label "read_floor" at screen px(776.75), py(489.32) left font regular(14) tc rgb muted front
set label "near 65" at screen px(234.19), py(303.03) right font regular(14) tc rgb ink front
set label "near 32" at screen px(177.38), py(303.06) right font regular(14) tc rgb ink front
set arrow from screen px(185.25), py(332.03) to screen px(178.13), py(314.42) nohead lc rgb ink lw 0.7 dt 1 back
set label "d (highest difficulty)" at screen px(428.38), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The machine was noisy. The read floor only reads the input." at screen px(30), py(621) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(641) left font regular(13) tc rgb muted front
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
