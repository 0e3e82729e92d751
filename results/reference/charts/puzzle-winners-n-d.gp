# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-winners-n-d"
width = 960; height = 680; inset = 0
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

# column row colour median_ns
$data1_winner << END
0 6 0xCCE9F8 72.3803
1 6 0xECEDEE 215.914
2 6 0xB3E2D5 646.438
3 6 0xB3E2D5 2021.9
4 6 0xB3E2D5 10292
5 6 0xB3E2D5 44852
6 6 0xECEDEE 365759
0 5 0xCCE9F8 100.311
1 5 0xB3E2D5 223.187
2 5 0xB3E2D5 641.756
3 5 0xB3E2D5 2155.32
4 5 0xB3E2D5 8941.89
5 5 0xB3E2D5 29336.5
6 5 0xB3E2D5 100454
0 4 0xB3E2D5 137.254
1 4 0xB3E2D5 236.982
2 4 0xB3E2D5 690.691
3 4 0xB3E2D5 2236.44
4 4 0xB3E2D5 8352.23
5 4 0xB3E2D5 22983.7
6 4 0xB3E2D5 90132.5
0 3 0xB3E2D5 139.22
1 3 0xB3E2D5 239.967
2 3 0xB3E2D5 717.654
3 3 0xB3E2D5 2298.5
4 3 0xB3E2D5 7191.32
5 3 0xB3E2D5 22102.2
6 3 0xB3E2D5 86430.4
0 2 0xB3E2D5 144.117
1 2 0xB3E2D5 257.096
2 2 0xB3E2D5 737.511
3 2 0xB3E2D5 2348.21
4 2 0xB3E2D5 7386.99
5 2 0xB3E2D5 22956.4
6 2 0xB3E2D5 88030.7
0 1 0xB3E2D5 149.228
1 1 0xB3E2D5 266.787
2 1 0xB3E2D5 761.097
3 1 0xB3E2D5 2460.23
4 1 0xB3E2D5 8000
5 1 0xB3E2D5 22735.6
6 1 0xB3E2D5 89913.2
0 0 0xB3E2D5 147.991
1 0 0xB3E2D5 261.867
2 0 0xB3E2D5 785.608
3 0 0xB3E2D5 2488.24
4 0 0xB3E2D5 7606.99
5 0 0xB3E2D5 22816.2
6 0 0xB3E2D5 81787
END

# column row colour median_ns
$data2_winner << END
0 6 0xCCE9F8 72.3803
1 6 0xCCE9F8 241.309
2 6 0xCCE9F8 1064.24
3 6 0xCCE9F8 4900.59
4 6 0xCCE9F8 21124.3
5 6 0xCCE9F8 99351.3
6 6 0xCCE9F8 469492
0 5 0xCCE9F8 100.311
1 5 0xCCE9F8 279.519
2 5 0xCCE9F8 1063.92
3 5 0xCCE9F8 4545.61
4 5 0xCCE9F8 21797.8
5 5 0xCCE9F8 100320
6 5 0xCCE9F8 488071
0 4 0xCCE9F8 164.078
1 4 0xCCE9F8 326.363
2 4 0xCCE9F8 1053.77
3 4 0xCCE9F8 4623.32
4 4 0xCCE9F8 19653.3
5 4 0xCCE9F8 92265.5
6 4 0xCCE9F8 415460
0 3 0xCCE9F8 494.932
1 3 0xCCE9F8 653.87
2 3 0xCCE9F8 1403.3
3 3 0xCCE9F8 4596.96
4 3 0xCCE9F8 20946.6
5 3 0xCCE9F8 94255.7
6 3 0xCCE9F8 429592
0 2 0xB3D5E8 920.52
1 2 0xCCE9F8 2106.18
2 2 0xCCE9F8 2844.53
3 2 0xCCE9F8 6485.25
4 2 0xCCE9F8 21544.3
5 2 0xCCE9F8 94062.3
6 2 0xCCE9F8 455716
0 1 0xF0D7E5 978.567
1 1 0xB3D5E8 4243.97
2 1 0xCCE9F8 10435.5
3 1 0xCCE9F8 14045.7
4 1 0xCCE9F8 31517.5
5 1 0xCCE9F8 114048
6 1 0xCCE9F8 543099
0 0 0xF0D7E5 979.293
1 0 0xB3D5E8 4603.98
2 0 0xB3D5E8 22318.6
3 0 0xCCE9F8 55404.4
4 0 0xCCE9F8 78419.1
5 0 0xCCE9F8 190594
6 0 0xCCE9F8 665520
END

set label "tuned wins 45 of 49 cells\073 histogram wins 2" at screen px(30), py(38) left font bold(25) tc rgb ink front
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
set label "1.74×" at screen px(111.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(160.86), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "" at screen px(178.86), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "tie" at screen px(169.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.64×" at screen px(228.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.5×" at screen px(287), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.08×" at screen px(345.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.31×" at screen px(404.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(453.71), py(492) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "" at screen px(471.71), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "tie" at screen px(462.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.32×" at screen px(111.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.27×" at screen px(169.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.67×" at screen px(228.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.14×" at screen px(287), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.41×" at screen px(345.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.37×" at screen px(404.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(438) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.83×" at screen px(462.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.18×" at screen px(111.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.38×" at screen px(169.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.55×" at screen px(228.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2×" at screen px(287), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.59×" at screen px(345.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4×" at screen px(404.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(384) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.65×" at screen px(462.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.56×" at screen px(111.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.72×" at screen px(169.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "1.96×" at screen px(228.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2×" at screen px(287), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.81×" at screen px(345.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.32×" at screen px(404.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(330) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.95×" at screen px(462.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.4×" at screen px(111.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "8.13×" at screen px(169.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.87×" at screen px(228.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.72×" at screen px(287), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "2.94×" at screen px(345.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "4.22×" at screen px(404.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(276) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.34×" at screen px(462.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.59×" at screen px(111.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "15.9×" at screen px(169.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "13.6×" at screen px(228.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.81×" at screen px(287), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "3.92×" at screen px(345.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.04×" at screen px(404.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(222) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "5.89×" at screen px(462.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(111.29), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "6.65×" at screen px(111.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(169.86), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "17.6×" at screen px(169.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(228.43), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "28.4×" at screen px(228.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(287), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "21.9×" at screen px(287), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(345.57), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "10.3×" at screen px(345.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(404.14), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "8.46×" at screen px(404.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(462.71), py(168) point pt 7 ps 1.49 * dot lw 2 lc rgb "#009E73" front
set label "8.17×" at screen px(462.71), py(189) center font regular(14) tc rgb ink front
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
set label "6.28×" at screen px(549.29), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.27×" at screen px(607.86), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.87×" at screen px(666.43), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.12×" at screen px(725), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.31×" at screen px(783.57), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "9.21×" at screen px(842.14), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(492) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.86×" at screen px(900.71), py(513) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "6.41×" at screen px(549.29), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "10.4×" at screen px(607.86), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "13.9×" at screen px(666.43), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "15.8×" at screen px(725), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "16.1×" at screen px(783.57), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "15.6×" at screen px(842.14), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(438) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "15×" at screen px(900.71), py(459) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "4.49×" at screen px(549.29), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "10×" at screen px(607.86), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "15.4×" at screen px(666.43), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "19.7×" at screen px(725), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "23×" at screen px(783.57), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "23.9×" at screen px(842.14), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(384) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "23.9×" at screen px(900.71), py(405) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.72×" at screen px(549.29), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "5.57×" at screen px(607.86), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "12.7×" at screen px(666.43), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "21.4×" at screen px(725), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "28.4×" at screen px(783.57), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "28.8×" at screen px(842.14), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(330) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "29.3×" at screen px(900.71), py(351) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(276) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.07×" at screen px(549.29), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "1.87×" at screen px(607.86), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "6.76×" at screen px(666.43), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "16.6×" at screen px(725), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "31.4×" at screen px(783.57), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "34.9×" at screen px(842.14), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(276) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "33.5×" at screen px(900.71), py(297) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(222) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.02×" at screen px(549.29), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(222) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.58×" at screen px(607.86), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "2.02×" at screen px(666.43), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "8.33×" at screen px(725), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "25.7×" at screen px(783.57), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "33.9×" at screen px(842.14), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(222) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "32.7×" at screen px(900.71), py(243) center font regular(14) tc rgb ink front
set label "" at screen px(549.29), py(168) point pt 13 ps 1.71 * diamond lw 2 lc rgb "#CC79A7" front
set label "1.12×" at screen px(549.29), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(607.86), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.46×" at screen px(607.86), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(666.43), py(168) point pt 5 ps 1.32 * dot lw 2 lc rgb "#0072B2" front
set label "1.78×" at screen px(666.43), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(725), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "2.29×" at screen px(725), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(783.57), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "11.5×" at screen px(783.57), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(842.14), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "23.4×" at screen px(842.14), py(189) center font regular(14) tc rgb ink front
set label "" at screen px(900.71), py(168) point pt 11 ps 1.65 * dot lw 2 lc rgb "#56B4E9" front
set label "30.7×" at screen px(900.71), py(189) center font regular(14) tc rgb ink front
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
set label "A tie is no clear difference between the best two." at screen px(30), py(634) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(654) left font regular(13) tc rgb muted front
plot $data2_winner using 1:2:(0.474):(0.472):3 with boxxyerror lc rgb variable
unset label; unset arrow; unset object
unset multiplot
unset output
