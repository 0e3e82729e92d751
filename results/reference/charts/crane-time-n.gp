# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-time-n"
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
$data1_column_scan << END
5 4206.29 3999.78 7154.28
6 8458.88 7350.91 8868.32
7 9682.8 6067.72 10201.4
9 11975.7 11553.1 12777.1
10 13308.7 10518.4 14185.2
12 16599.8 9566.75 17097.1
15 20192.2 11028 20946.6
18 23088.4 13834.3 25727.6
21 27930.1 15856.5 28785.2
25 31830.5 18656 34606.7
30 28862.8 25080 32573.7
END

# size median_ns low_ns high_ns
$data2_top_index << END
5 1057.87 969.409 1670.95
6 1779.35 1643.98 2012.89
7 1896.3 1381.3 1975.21
9 1987.93 1823.49 2136.51
10 2078.5 1427.48 2303.66
12 2336.81 1709.46 2544.69
15 2799.85 1942.21 3052.97
18 3151.8 2335.38 3430.48
21 3993.07 3294.58 4121.68
25 4970.38 3903.52 5332.36
30 5376.71 4909.92 5937.9
END

# size median_ns low_ns high_ns
$data3_column_stacks << END
5 952.553 909.254 1622.66
6 1436.36 1325.12 1706.48
7 1843.04 1431.51 1949.38
9 1584.89 1545.19 1962.23
10 1931.27 1586.02 2172.05
12 2306.97 1505.04 2384.51
15 2745.16 1816 2795.49
18 3046.16 2214.34 3284.22
21 3894.47 2816.27 4031.8
25 4823.72 3785.09 5198.64
30 5340.53 4689.86 5447
END

# size median_ns low_ns high_ns
$data4_tuned << END
5 1130.71 1105.22 2127.33
6 1797.41 1571.02 2235.83
7 2208.44 1707.96 2258.2
9 1977.52 1756.52 2277.9
10 2114.72 1187.16 2421.11
12 2431.54 1515.37 2511.57
15 2315.77 1322.67 2643.17
18 2719.32 1408.29 2924.6
21 2619.19 1579.86 3114.99
25 3282.12 1724.71 3338.07
30 2387.44 1939.01 2644.89
END

# size median_ns low_ns high_ns
$data5_read_floor << END
5 72.0919 71.2635 103.454
6 114.906 105.489 152.529
7 126.495 87.5517 141.675
9 88.0555 81.879 106.982
10 99.293 82.2677 109.973
12 101.456 70.6878 110.879
15 111.524 79.0525 116.757
18 123.805 86.4346 137.387
21 108.086 95.5193 147.485
25 178.017 141.541 191.667
30 184.452 133.961 212.02
END

set label "tuned is 11.5× faster than column_scan at n = 30" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · time per call, log-log · random input · m = 1,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(807.845)
set tmargin at screen py(117); set bmargin at screen py(517)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [4.846124e+00:3.095257e+01]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("10" 10, "20" 20, "5" 5, "30" 30)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [4.450215e+01:5.496965e+04]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 ns" 100, "1 μs" 1000, "10 μs" 10000, "200 ns" 200, "2 μs" 2000, "20 μs" 20000, "50 ns" 50, "500 ns" 500, "5 μs" 5000, "50 μs" 50000)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "" at screen px(461.24), py(292.73) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set arrow from screen px(795.85), py(115) to screen px(795.85), py(517) nohead lc rgb muted lw 1.4 dt 3 back
set label "judge\047s maximum n = 30" at screen px(795.85), py(98) center font regular(14) tc rgb muted front
set label "↑ time limit 10 s" at screen px(101), py(126.5) left font regular(14) tc rgb "#B42318" front
set label "column_scan" at screen px(823.85), py(153.2) left font bold(15) tc rgb "#B85100" front
set label "top_index" at screen px(823.85), py(238.31) left font bold(15) tc rgb "#0072B2" front
set arrow from screen px(803.3), py(244.73) to screen px(819.85), py(238.31) nohead lc rgb "#0072B2" lw 0.7 dt 1 back
set label "column_stacks" at screen px(823.85), py(257.31) left font bold(15) tc rgb "#966700" front
set arrow from screen px(803.3), py(250.89) to screen px(819.85), py(257.31) nohead lc rgb "#966700" lw 0.7 dt 1 back
set label "tuned" at screen px(823.85), py(293.24) left font bold(15) tc rgb "#A84D80" front
set label "read_floor" at screen px(823.85), py(437.11) left font regular(14) tc rgb muted front
set label "near 13" at screen px(465.36), py(312.43) left font regular(14) tc rgb ink front
set label "n (board side)" at screen px(451.92), py(560) center font regular(15) tc rgb muted front
set object rect from screen px(30), py(584) to screen px(52), py(598) fc rgb "#D0D2D5" fs solid noborder behind
set label "interval of the median" at screen px(58), py(591) left font regular(14) tc rgb muted front
set label "" at screen px(233.06), py(591) point pt 6 ps 2.53 * dot lw 2 lc rgb ink front
set label "crossover" at screen px(247.06), py(591) left font regular(14) tc rgb muted front
set label "The machine was noisy. The read floor only reads the input. The time limit is far above the chart." at screen px(30), py(621) left font regular(13) tc rgb muted front
set label "Intel(R) Xeon(R) Processor \100 2.60GHz · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(641) left font regular(13) tc rgb muted front
plot $data1_column_scan using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#D55E00", \
     $data2_top_index using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#0072B2", \
     $data3_column_stacks using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#E69F00", \
     $data4_tuned using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#CC79A7", \
     $data5_read_floor using 1:3:4 with filledcurves fs transparent solid 0.22 lc rgb "#8B949E", \
     $data1_column_scan using 1:2 with linespoints lw 2.2 pt 7 ps 1.35 * dot lc rgb "#D55E00", \
     $data2_top_index using 1:2 with linespoints lw 2.2 pt 5 ps 1.2 * dot lc rgb "#0072B2", \
     $data3_column_stacks using 1:2 with linespoints lw 2.2 pt 9 ps 1.5 * dot lc rgb "#E69F00", \
     $data4_tuned using 1:2 with linespoints lw 2.2 pt 13 ps 1.55 * diamond lc rgb "#CC79A7", \
     $data5_read_floor using 1:2 with linespoints lw 1.4 pt 7 ps 0.675 * dot lc rgb "#8B949E"
unset label; unset arrow; unset object
unset multiplot
unset output
