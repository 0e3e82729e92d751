# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "crane-winners-n-m"
width = 960; height = 680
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

# column row colour median_ns
$data1_winner << END
0 6 0xB3D5E8 94.6018
1 6 0xECEDEE 131.96
2 6 0xECEDEE 156.368
3 6 0xECEDEE 179.882
4 6 0xECEDEE 198.522
5 6 0xECEDEE 207.324
6 6 0xECEDEE 219.34
0 5 0xF0D7E5 168.11
1 5 0xECEDEE 210.219
2 5 0xECEDEE 222.364
3 5 0xECEDEE 247.215
4 5 0xECEDEE 292.353
5 5 0xF0D7E5 283.58
6 5 0xF0D7E5 305.952
0 4 0xECEDEE 199.389
1 4 0xF0D7E5 236.188
2 4 0xF0D7E5 271.451
3 4 0xF0D7E5 315.906
4 4 0xF0D7E5 395.439
5 4 0xF0D7E5 463.352
6 4 0xF0D7E5 465.373
0 3 0xECEDEE 284.774
1 3 0xF0D7E5 320.707
2 3 0xF0D7E5 343.569
3 3 0xF0D7E5 397.127
4 3 0xF0D7E5 521.388
5 3 0xF0D7E5 580.695
6 3 0xF0D7E5 742.416
0 2 0xECEDEE 381.911
1 2 0xF0D7E5 451.789
2 2 0xF0D7E5 501.869
3 2 0xF0D7E5 589.974
4 2 0xF0D7E5 709.052
5 2 0xF0D7E5 852.511
6 2 0xF0D7E5 762.31
0 1 0xF8E2B3 606.757
1 1 0xF8E2B3 726.467
2 1 0xECEDEE 832.733
3 1 0xECEDEE 936.579
4 1 0xF0D7E5 1009.85
5 1 0xF0D7E5 1277.5
6 1 0xF0D7E5 1491.74
0 0 0xF8E2B3 935.75
1 0 0xECEDEE 1137.99
2 0 0xECEDEE 1279.53
3 0 0xF8E2B3 1505.87
4 0 0xF0D7E5 1875.19
5 0 0xF0D7E5 1323.86
6 0 0xF0D7E5 2484.32
END

# column row colour median_ns
$data2_winner << END
0 6 0xB3D5E8 94.6018
1 6 0xECEDEE 131.96
2 6 0xECEDEE 156.368
3 6 0xF2CFB3 198.449
4 6 0xF2CFB3 205.371
5 6 0xF2CFB3 233.463
6 6 0xF2CFB3 236.122
0 5 0xECEDEE 185.926
1 5 0xECEDEE 210.219
2 5 0xB3D5E8 222.364
3 5 0xB3D5E8 269.976
4 5 0xB3D5E8 400.116
5 5 0xECEDEE 488.292
6 5 0xF2CFB3 536.756
0 4 0xECEDEE 224.053
1 4 0xECEDEE 327.507
2 4 0xECEDEE 362.981
3 4 0xECEDEE 383.593
4 4 0xB3D5E8 485.923
5 4 0xB3D5E8 607.79
6 4 0xB3D5E8 648.397
0 3 0xECEDEE 284.774
1 3 0xECEDEE 403.292
2 3 0xECEDEE 581.088
3 3 0xECEDEE 655.899
4 3 0xECEDEE 747.606
5 3 0xB3D5E8 750.622
6 3 0xB3D5E8 975.012
0 2 0xECEDEE 381.911
1 2 0xECEDEE 545.331
2 2 0xECEDEE 663.808
3 2 0xECEDEE 939.273
4 2 0xECEDEE 1351.66
5 2 0xECEDEE 1340.24
6 2 0xECEDEE 1311.53
0 1 0xF8E2B3 606.757
1 1 0xECEDEE 726.467
2 1 0xECEDEE 832.733
3 1 0xECEDEE 1198.13
4 1 0xECEDEE 1690.6
5 1 0xF8E2B3 2371.17
6 1 0xECEDEE 2133.55
0 0 0xF8E2B3 935.75
1 0 0xECEDEE 1137.99
2 0 0xECEDEE 1279.53
3 0 0xECEDEE 1505.87
4 0 0xF8E2B3 2115.76
5 0 0xECEDEE 2266.37
6 0 0xF8E2B3 4519.02
END

set label "tuned wins 27 of 49 cells\073 column_stacks wins 4" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Crane game · the fastest at each pair of sizes, and its lead over the next · random input" at screen px(30), py(70.5) left font regular(16) tc rgb muted front
set label "↑ m (moves)" at screen px(30), py(137) left font regular(15) tc rgb muted front
set label "All solutions" at screen px(82), py(110) left font bold(17) tc rgb ink front

set lmargin at screen px(82); set rmargin at screen px(492)
set tmargin at screen py(152); set bmargin at screen py(530)
set border 0 back lw 1.2 lc rgb muted
unset logscale x; set xrange [-5.000000e-01:6.500000e+00]
unset xtics
unset logscale y; set yrange [6.500000e+00:-5.000000e-01]
unset ytics
set label "" at screen px(111.29), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.17×" at screen px(111.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(160.86), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "" at screen px(178.86), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(169.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(219.43), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "" at screen px(237.43), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(228.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(278), py(492) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "" at screen px(296), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "tie" at screen px(287), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(336.57), py(492) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "" at screen px(354.57), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "tie" at screen px(345.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(395.14), py(492) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "" at screen px(413.14), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "tie" at screen px(404.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(453.71), py(492) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "" at screen px(471.71), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "tie" at screen px(462.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.16×" at screen px(111.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(160.86), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(178.86), py(438) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(169.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(219.43), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(237.43), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tie" at screen px(228.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(278), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "" at screen px(296), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(287), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(336.57), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "" at screen px(354.57), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(345.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.69×" at screen px(404.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(438) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.8×" at screen px(462.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(102.29), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "" at screen px(120.29), py(384) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(111.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.36×" at screen px(169.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.31×" at screen px(228.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.18×" at screen px(287), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.27×" at screen px(345.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.32×" at screen px(404.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(384) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.6×" at screen px(462.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(102.29), py(330) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(120.29), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tie" at screen px(111.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.27×" at screen px(169.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.68×" at screen px(228.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.74×" at screen px(287), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.39×" at screen px(345.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.26×" at screen px(404.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(330) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.31×" at screen px(462.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(102.29), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(120.29), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(111.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.15×" at screen px(169.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.4×" at screen px(228.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.59×" at screen px(287), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.9×" at screen px(345.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.54×" at screen px(404.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.76×" at screen px(462.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.21×" at screen px(111.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.09×" at screen px(169.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(219.43), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(237.43), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tie" at screen px(228.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(278), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "" at screen px(296), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(287), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.64×" at screen px(345.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.83×" at screen px(404.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.68×" at screen px(462.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.39×" at screen px(111.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(160.86), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(178.86), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(169.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(219.43), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(237.43), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tie" at screen px(228.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.12×" at screen px(287), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.09×" at screen px(345.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.73×" at screen px(404.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.82×" at screen px(462.71), py(189) center font regular(14) tc rgb ink front
set label "5" at screen px(111.29), py(546) center font regular(15) tc rgb muted front
set label "7" at screen px(169.86), py(546) center font regular(15) tc rgb muted front
set label "9" at screen px(228.43), py(546) center font regular(15) tc rgb muted front
set label "12" at screen px(287), py(546) center font regular(15) tc rgb muted front
set label "17" at screen px(345.57), py(546) center font regular(15) tc rgb muted front
set label "22" at screen px(404.14), py(546) center font regular(15) tc rgb muted front
set label "30" at screen px(462.71), py(546) center font regular(15) tc rgb muted front
set label "10" at screen px(74), py(503) right font regular(15) tc rgb muted front
set label "22" at screen px(74), py(449) right font regular(15) tc rgb muted front
set label "46" at screen px(74), py(395) right font regular(15) tc rgb muted front
set label "100" at screen px(74), py(341) right font regular(15) tc rgb muted front
set label "220" at screen px(74), py(287) right font regular(15) tc rgb muted front
set label "460" at screen px(74), py(233) right font regular(15) tc rgb muted front
set label "1k" at screen px(74), py(179) right font regular(15) tc rgb muted front
set label "n (board side)" at screen px(287), py(573) center font regular(15) tc rgb muted front
set label "Without tuned" at screen px(520), py(110) left font bold(17) tc rgb ink front
plot $data1_winner using 1:2:(0.474):(0.472):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object

set lmargin at screen px(520); set rmargin at screen px(930)
set tmargin at screen py(152); set bmargin at screen py(530)
set border 0 back lw 1.2 lc rgb muted
unset logscale x; set xrange [-5.000000e-01:6.500000e+00]
unset xtics
unset logscale y; set yrange [6.500000e+00:-5.000000e-01]
unset ytics
set label "" at screen px(549.29), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.17×" at screen px(549.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "" at screen px(616.86), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(607.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(657.43), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "" at screen px(675.43), py(492) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(666.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.1×" at screen px(725), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.73×" at screen px(783.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "2.05×" at screen px(842.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "2.67×" at screen px(900.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(558.29), py(438) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(549.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(616.86), py(438) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(607.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.24×" at screen px(666.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.32×" at screen px(725), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.12×" at screen px(783.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(833.14), py(438) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(851.14), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "tie" at screen px(842.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "1.2×" at screen px(900.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(384) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(558.29), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(549.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(384) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(616.86), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(607.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(657.43), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(675.43), py(384) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(666.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(716), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(734), py(384) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(725), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.22×" at screen px(783.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.24×" at screen px(842.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(384) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.51×" at screen px(900.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(330) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(558.29), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(549.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(330) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(616.86), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(607.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(657.43), py(330) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(675.43), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(666.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(716), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(734), py(330) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(725), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(774.57), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(792.57), py(330) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(783.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.26×" at screen px(842.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(330) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.2×" at screen px(900.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(558.29), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(549.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(616.86), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(607.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(657.43), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(675.43), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(666.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(716), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(734), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(725), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(774.57), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(792.57), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(783.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(833.14), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(851.14), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(842.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(891.71), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(909.71), py(276) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "tie" at screen px(900.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.21×" at screen px(549.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(616.86), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(607.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(657.43), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(675.43), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(666.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(716), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(734), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(725), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(774.57), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(792.57), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(783.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.09×" at screen px(842.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(891.71), py(222) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(909.71), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(900.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.39×" at screen px(549.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(616.86), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(607.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(657.43), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(675.43), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(666.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(716), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(734), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(725), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.13×" at screen px(783.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(833.14), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "" at screen px(851.14), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "tie" at screen px(842.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(168) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "1.08×" at screen px(900.71), py(189) center font regular(14) tc rgb ink front
set label "5" at screen px(549.29), py(546) center font regular(15) tc rgb muted front
set label "7" at screen px(607.86), py(546) center font regular(15) tc rgb muted front
set label "9" at screen px(666.43), py(546) center font regular(15) tc rgb muted front
set label "12" at screen px(725), py(546) center font regular(15) tc rgb muted front
set label "17" at screen px(783.57), py(546) center font regular(15) tc rgb muted front
set label "22" at screen px(842.14), py(546) center font regular(15) tc rgb muted front
set label "30" at screen px(900.71), py(546) center font regular(15) tc rgb muted front
set label "n (board side)" at screen px(725), py(573) center font regular(15) tc rgb muted front
set label "" at screen px(38), py(604) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "top_index" at screen px(52), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(146.06), py(604) point pt 7 ps 1.49 * dot lw 2 lc rgb "#D55E00" front
set label "column_scan" at screen px(160.06), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(275), py(604) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tuned" at screen px(289), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(355.13), py(604) point pt 9 ps 1.65 * dot lw 2 lc rgb "#E69F00" front
set label "column_stacks" at screen px(369.13), py(604) left font regular(14) tc rgb muted front
set label "The machine was noisy. A tie is no clear difference between the best two." at screen px(30), py(634) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(654) left font regular(13) tc rgb muted front
plot $data2_winner using 1:2:(0.474):(0.472):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object
unset multiplot
unset output
