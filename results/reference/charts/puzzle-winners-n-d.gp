# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-winners-n-d"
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
0 6 0xCCE9F8 67.6348
1 6 0xECEDEE 226.925
2 6 0xB3E2D5 614.993
3 6 0xB3E2D5 1587.62
4 6 0xB3E2D5 7339.06
5 6 0xB3E2D5 29364.2
6 6 0xB3E2D5 197858
0 5 0xECEDEE 156.408
1 5 0xB3E2D5 244.237
2 5 0xB3E2D5 668.248
3 5 0xB3E2D5 1768.09
4 5 0xB3E2D5 6751.05
5 5 0xB3E2D5 42920.9
6 5 0xB3E2D5 204193
0 4 0xECEDEE 183.331
1 4 0xB3E2D5 264.24
2 4 0xB3E2D5 648.76
3 4 0xB3E2D5 1553.41
4 4 0xB3E2D5 6772.12
5 4 0xB3E2D5 26222
6 4 0xB3E2D5 156763
0 3 0xB3E2D5 269.72
1 3 0xB3E2D5 268.841
2 3 0xB3E2D5 1179.54
3 3 0xB3E2D5 1604.96
4 3 0xB3E2D5 7791.97
5 3 0xB3E2D5 25368
6 3 0xB3E2D5 123648
0 2 0xB3E2D5 251.877
1 2 0xB3E2D5 285.016
2 2 0xB3E2D5 1070.98
3 2 0xB3E2D5 1674.68
4 2 0xB3E2D5 6797.63
5 2 0xB3E2D5 24731.4
6 2 0xB3E2D5 117492
0 1 0xB3E2D5 196.706
1 1 0xB3E2D5 365.217
2 1 0xB3E2D5 1256.8
3 1 0xB3E2D5 1684.82
4 1 0xB3E2D5 8909.66
5 1 0xB3E2D5 24484
6 1 0xB3E2D5 137811
0 0 0xB3E2D5 380.305
1 0 0xB3E2D5 294.87
2 0 0xB3E2D5 730.798
3 0 0xB3E2D5 1755.95
4 0 0xB3E2D5 7377.11
5 0 0xB3E2D5 26240.4
6 0 0xB3E2D5 117188
END

# column row colour median_ns
$data2_winner << END
0 6 0xCCE9F8 67.6348
1 6 0xCCE9F8 236.119
2 6 0xCCE9F8 1008.23
3 6 0xCCE9F8 4583.81
4 6 0xCCE9F8 21106.8
5 6 0xCCE9F8 97830.2
6 6 0xCCE9F8 530920
0 5 0xCCE9F8 156.408
1 5 0xCCE9F8 274.891
2 5 0xCCE9F8 1076.8
3 5 0xCCE9F8 4857.07
4 5 0xCCE9F8 21141.7
5 5 0xCCE9F8 99796.4
6 5 0xCCE9F8 771629
0 4 0xCCE9F8 183.331
1 4 0xCCE9F8 334.556
2 4 0xCCE9F8 1096.18
3 4 0xCCE9F8 4522.01
4 4 0xCCE9F8 20869.4
5 4 0xCCE9F8 145825
6 4 0xCCE9F8 501104
0 3 0xCCE9F8 574.066
1 3 0xCCE9F8 605.056
2 3 0xCCE9F8 2019.76
3 3 0xCCE9F8 4809.91
4 3 0xCCE9F8 24659.6
5 3 0xCCE9F8 95049
6 3 0xCCE9F8 459506
0 2 0xECEDEE 1121.54
1 2 0xCCE9F8 1971.75
2 2 0xCCE9F8 4555.03
3 2 0xCCE9F8 6137.62
4 2 0xCCE9F8 22203.4
5 2 0xCCE9F8 96886.5
6 2 0xCCE9F8 472964
0 1 0xF0D7E5 1020.26
1 1 0xECEDEE 5213.56
2 1 0xCCE9F8 16434.2
3 1 0xCCE9F8 14064.5
4 1 0xCCE9F8 32102.4
5 1 0xCCE9F8 110861
6 1 0xCCE9F8 546445
0 0 0xF0D7E5 1233.81
1 0 0xB3D5E8 5015.67
2 0 0xB3D5E8 24854.7
3 0 0xCCE9F8 50088
4 0 0xCCE9F8 77369.4
5 0 0xCCE9F8 205798
6 0 0xCCE9F8 703706
END

set label "tuned wins 45 of 49 cells\073 histogram wins 1" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · the fastest at each pair of sizes, and its lead over the next · random input" at screen px(30), py(70.5) left font regular(16) tc rgb muted front
set label "↑ d (highest difficulty)" at screen px(30), py(137) left font regular(15) tc rgb muted front
set label "All solutions" at screen px(82), py(110) left font bold(17) tc rgb ink front

set lmargin at screen px(82); set rmargin at screen px(492)
set tmargin at screen py(152); set bmargin at screen py(530)
set border 0 back lw 1.2 lc rgb muted
unset logscale x; set xrange [-5.000000e-01:6.500000e+00]
unset xtics
unset logscale y; set yrange [6.500000e+00:-5.000000e-01]
unset ytics
set label "" at screen px(111.29), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "2.28×" at screen px(111.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(160.86), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "" at screen px(178.86), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "tie" at screen px(169.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.65×" at screen px(228.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.9×" at screen px(287), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.9×" at screen px(345.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.33×" at screen px(404.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.63×" at screen px(462.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(102.29), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "" at screen px(120.29), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "tie" at screen px(111.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.14×" at screen px(169.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.73×" at screen px(228.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.01×" at screen px(287), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.17×" at screen px(345.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.39×" at screen px(404.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.8×" at screen px(462.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(102.29), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "" at screen px(120.29), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "tie" at screen px(111.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.3×" at screen px(169.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.71×" at screen px(228.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.94×" at screen px(287), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.09×" at screen px(345.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.77×" at screen px(404.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.96×" at screen px(462.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.3×" at screen px(111.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.24×" at screen px(169.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.19×" at screen px(228.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.04×" at screen px(287), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.82×" at screen px(345.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.97×" at screen px(404.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.96×" at screen px(462.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.82×" at screen px(111.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.7×" at screen px(169.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.91×" at screen px(228.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.68×" at screen px(287), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.29×" at screen px(345.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.91×" at screen px(404.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.05×" at screen px(462.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.16×" at screen px(111.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "15.5×" at screen px(169.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "14.4×" at screen px(228.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "8.31×" at screen px(287), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.55×" at screen px(345.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.57×" at screen px(404.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.06×" at screen px(462.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.95×" at screen px(111.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "17×" at screen px(169.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "33.5×" at screen px(228.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "29×" at screen px(287), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "10.9×" at screen px(345.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "7.53×" at screen px(404.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.2×" at screen px(462.71), py(189) center font regular(14) tc rgb ink front
set label "30" at screen px(111.29), py(546) center font regular(15) tc rgb muted front
set label "140" at screen px(169.86), py(546) center font regular(15) tc rgb muted front
set label "650" at screen px(228.43), py(546) center font regular(15) tc rgb muted front
set label "3k" at screen px(287), py(546) center font regular(15) tc rgb muted front
set label "14k" at screen px(345.57), py(546) center font regular(15) tc rgb muted front
set label "65k" at screen px(404.14), py(546) center font regular(15) tc rgb muted front
set label "300k" at screen px(462.71), py(546) center font regular(15) tc rgb muted front
set label "10" at screen px(74), py(503) right font regular(15) tc rgb muted front
set label "46" at screen px(74), py(449) right font regular(15) tc rgb muted front
set label "220" at screen px(74), py(395) right font regular(15) tc rgb muted front
set label "1k" at screen px(74), py(341) right font regular(15) tc rgb muted front
set label "4.6k" at screen px(74), py(287) right font regular(15) tc rgb muted front
set label "22k" at screen px(74), py(233) right font regular(15) tc rgb muted front
set label "100k" at screen px(74), py(179) right font regular(15) tc rgb muted front
set label "n (puzzles)" at screen px(287), py(573) center font regular(15) tc rgb muted front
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
set label "" at screen px(549.29), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "7.65×" at screen px(549.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.94×" at screen px(607.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "10.5×" at screen px(666.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "10.8×" at screen px(725), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "10.8×" at screen px(783.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "11×" at screen px(842.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.43×" at screen px(900.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "5.73×" at screen px(549.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "11.9×" at screen px(607.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "14.6×" at screen px(666.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "16.7×" at screen px(725), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "17.7×" at screen px(783.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "17.6×" at screen px(842.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "12.5×" at screen px(900.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "5.15×" at screen px(549.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "10.9×" at screen px(607.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "16.8×" at screen px(666.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "22.5×" at screen px(725), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "24.5×" at screen px(783.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "20.6×" at screen px(842.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "22.3×" at screen px(900.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "2×" at screen px(549.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "6.69×" at screen px(607.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "12.6×" at screen px(666.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "25.5×" at screen px(725), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "28×" at screen px(783.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "31.2×" at screen px(842.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "30.1×" at screen px(900.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(540.29), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(558.29), py(276) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tie" at screen px(549.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "2.28×" at screen px(607.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "6.02×" at screen px(666.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "23.1×" at screen px(725), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "34.4×" at screen px(783.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "37×" at screen px(842.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "34.9×" at screen px(900.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.15×" at screen px(549.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(598.86), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "" at screen px(616.86), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "tie" at screen px(607.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.84×" at screen px(666.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "10.9×" at screen px(725), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "28.8×" at screen px(783.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "37.7×" at screen px(842.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "35.5×" at screen px(900.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.21×" at screen px(549.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.35×" at screen px(607.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.59×" at screen px(666.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "3.32×" at screen px(725), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "13.3×" at screen px(783.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "24.5×" at screen px(842.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "31.9×" at screen px(900.71), py(189) center font regular(14) tc rgb ink front
set label "30" at screen px(549.29), py(546) center font regular(15) tc rgb muted front
set label "140" at screen px(607.86), py(546) center font regular(15) tc rgb muted front
set label "650" at screen px(666.43), py(546) center font regular(15) tc rgb muted front
set label "3k" at screen px(725), py(546) center font regular(15) tc rgb muted front
set label "14k" at screen px(783.57), py(546) center font regular(15) tc rgb muted front
set label "65k" at screen px(842.14), py(546) center font regular(15) tc rgb muted front
set label "300k" at screen px(900.71), py(546) center font regular(15) tc rgb muted front
set label "n (puzzles)" at screen px(725), py(573) center font regular(15) tc rgb muted front
set label "" at screen px(38), py(604) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "histogram" at screen px(52), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(146.5), py(604) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "tuned" at screen px(160.5), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(226.63), py(604) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "binary_search" at screen px(240.63), py(604) left font regular(14) tc rgb muted front
set label "" at screen px(359.39), py(604) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "sort_suffix" at screen px(373.39), py(604) left font regular(14) tc rgb muted front
set label "The machine was noisy. A tie is no clear difference between the best two." at screen px(30), py(634) left font regular(13) tc rgb muted front
set label "Intel(R) Xeon(R) Processor \100 2.60GHz · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(654) left font regular(13) tc rgb muted front
plot $data2_winner using 1:2:(0.474):(0.472):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object
unset multiplot
unset output
