# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-memory"
width = 960; height = 636; inset = 0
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

# bytes median_ns low_ns high_ns
$data1_tuned << END
181696 62839.4 61577.5 63940.5
END

# bytes median_ns low_ns high_ns
$data2_histogram << END
800448 527185 525856 534414
END

# bytes median_ns low_ns high_ns
$data3_binary_search << END
48 2.13258e+07 2.11914e+07 2.13824e+07
END

# bytes median_ns low_ns high_ns
$data4_binary_search_boxed << END
9600432 2.84933e+07 2.83587e+07 2.862e+07
END

# bytes median_ns low_ns high_ns
$data5_sort_suffix << END
4802392 4.73226e+07 3.12344e+07 4.8168e+07
END

set label "tuned is fastest, with 177 KiB of extra memory\073 binary_search needs 48 B" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · time per call against extra memory, log-log · random input · n = 300,000, d = 100,000" at screen px(30), py(70.5) left font regular(16) tc rgb muted front

set lmargin at screen px(96); set rmargin at screen px(900)
set tmargin at screen py(106); set bmargin at screen py(486)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [1.325549e+01:3.476453e+07]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("16 B" 16, "64 B" 64, "256 B" 256, "1 KiB" 1024, "4 KiB" 4096, "16 KiB" 16384, "64 KiB" 65536, "256 KiB" 262144, "1 MiB" 1.04858e+06, "4 MiB" 4.1943e+06, "16 MiB" 1.67772e+07)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [2.826442e+04:1.049399e+08]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("100 μs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "tuned" at screen px(625.19), py(439.56) left font bold(15) tc rgb "#007F5C" front
set label "62.8 μs · 177 KiB" at screen px(625.19), py(457.56) left font regular(14) tc rgb muted front
set label "histogram" at screen px(705.85), py(341.23) left font bold(15) tc rgb "#217BAE" front
set label "527 μs · 782 KiB" at screen px(705.85), py(359.23) left font regular(14) tc rgb muted front
set label "binary_search" at screen px(177), py(170.17) left font bold(15) tc rgb "#0072B2" front
set label "21.3 ms · 48 B" at screen px(177), py(188.17) left font regular(14) tc rgb muted front
set label "binary_search_boxed" at screen px(822.22), py(183.55) right font bold(15) tc rgb "#966700" front
set label "28.5 ms · 9.16 MiB" at screen px(822.22), py(201.55) right font regular(14) tc rgb muted front
set label "sort_suffix" at screen px(781.32), py(133.32) right font bold(15) tc rgb "#A84D80" front
set label "47.3 ms · 4.58 MiB" at screen px(781.32), py(151.32) right font regular(14) tc rgb muted front
set label "peak extra memory of one call" at screen px(498), py(529) center font regular(15) tc rgb muted front
set arrow from screen px(30), py(560) to screen px(52), py(560) nohead lc rgb muted lw 1.6 dt 1 back
set label "interval of the median" at screen px(58), py(560) left font regular(14) tc rgb muted front
set label "Not shown: linear_scan (memory not measured)." at screen px(30), py(590) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(610) left font regular(13) tc rgb muted front
plot $data1_tuned using ($1 > 0 ? $1 : 1.325549e+01):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#009E73", \
     $data1_tuned using ($1 > 0 ? $1 : 1.325549e+01):2 with points pt 7 ps 1.96 * dot lc rgb "#009E73", \
     $data2_histogram using ($1 > 0 ? $1 : 1.325549e+01):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#56B4E9", \
     $data2_histogram using ($1 > 0 ? $1 : 1.325549e+01):2 with points pt 11 ps 2.17 * dot lc rgb "#56B4E9", \
     $data3_binary_search using ($1 > 0 ? $1 : 1.325549e+01):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#0072B2", \
     $data3_binary_search using ($1 > 0 ? $1 : 1.325549e+01):2 with points pt 5 ps 1.74 * dot lc rgb "#0072B2", \
     $data4_binary_search_boxed using ($1 > 0 ? $1 : 1.325549e+01):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#E69F00", \
     $data4_binary_search_boxed using ($1 > 0 ? $1 : 1.325549e+01):2 with points pt 9 ps 2.17 * dot lc rgb "#E69F00", \
     $data5_sort_suffix using ($1 > 0 ? $1 : 1.325549e+01):3:(0):($4 - $3) with vectors nohead lw 1.5 lc rgb "#CC79A7", \
     $data5_sort_suffix using ($1 > 0 ? $1 : 1.325549e+01):2 with points pt 13 ps 2.25 * diamond lc rgb "#CC79A7"
unset label; unset arrow; unset object
unset multiplot
unset output
