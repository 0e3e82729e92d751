# A chart by ordo, with its data. Needs gnuplot 5.4 or later.
name = "puzzle-verdict-binary_search"
width = 960; height = 646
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

# size cost growth_class
$data1_n_log_n << END
293 84194.5 19676.1337
369 106047.5 26832.8918
465 133744.5 36511.2704
586 168550.5 49542.5224
738 212410.5 66990.3398
930 267759 90434.1625
1172 337581 121809.555
1476 425070 163581.792
1860 535641 219411.568
2344 675029.5 293756.13
2953 850477.5 392435.958
3720 1071471.5 523349.623
4688 1350515 697162.3
5906 1701190 926946.246
7441 2143137 1230834.74
9375 2700619 1632164.51
11812 3401887 2161665.15
14882 4286096 2859354.64
18750 5400153.5 3777876.63
23624 6803802.5 4986123.62
29764 8571573 6573607.6
37500 10799187.5 8657848.48
47247 13605917.5 11392044
59528 17143132.5 14976067.9
75000 21598337 19669887.4
94494 27212398 25813175.3
119055 34285269 33847620.1
150000 43199533 44348155.7
188988 54425174 58062501.5
238110 68571190.5 75963023.5
300000 86395296.5 99313073.2
END

# size cost growth_class
$data2_n << END
293 84194.5 293
369 106047.5 369
465 133744.5 465
586 168550.5 586
738 212410.5 738
930 267759 930
1172 337581 1172
1476 425070 1476
1860 535641 1860
2344 675029.5 2344
2953 850477.5 2953
3720 1071471.5 3720
4688 1350515 4688
5906 1701190 5906
7441 2143137 7441
9375 2700619 9375
11812 3401887 11812
14882 4286096 14882
18750 5400153.5 18750
23624 6803802.5 23624
29764 8571573 29764
37500 10799187.5 37500
47247 13605917.5 47247
59528 17143132.5 59528
75000 21598337 75000
94494 27212398 94494
119055 34285269 119055
150000 43199533 150000
188988 54425174 188988
238110 68571190.5 238110
300000 86395296.5 300000
END

# size cost growth_class
$data3_n_log_n << END
293 84194.5 2401.06376
369 106047.5 3146.63902
465 133744.5 4120.40541
586 168550.5 5388.12752
738 212410.5 7031.27803
930 267759 9170.81082
1172 337581 11948.255
1476 425070 15538.5561
1860 535641 20201.6216
2344 675029.5 26240.5101
2953 850477.5 34042.0825
3720 1071471.5 44123.2433
4688 1350515 57169.0201
5906 1701190 73990.1651
7441 2143137 95700.7905
9375 2700619 123699.403
11812 3401887 159792.33
14882 4286096 206283.581
18750 5400153.5 266148.806
23624 6803802.5 343208.66
29764 8571573 442331.162
37500 10799187.5 569797.612
47247 13605917.5 733648.35
59528 17143132.5 944190.324
75000 21598337 1214595.22
94494 27212398 1561790.7
119055 34285269 2007418.34
150000 43199533 2579190.45
188988 54425174 3312569.4
238110 68571190.5 4252946.69
300000 86395296.5 5458380.89
END

# size cost growth_class
$data4_n_log_n << END
293 34543 19676.1337
369 43515.25 26832.8918
465 62484 36511.2704
586 79021.75 49542.5224
738 99519 66990.3398
930 141299.5 90434.1625
1172 177883.75 121809.555
1476 224039 163581.792
1860 314026.25 219411.568
2344 396145.75 293756.13
2953 498739.5 392435.958
3720 691541.25 523349.623
4688 871597 697162.3
5906 1098623.25 926946.246
7441 1510268.5 1230834.74
9375 1903404.25 1632164.51
11812 2397910.75 2161665.15
14882 3274424.5 2859354.64
18750 4124844.5 3777876.63
23624 5197756.5 4986123.62
29764 7053589.5 6573607.6
37500 8888277.75 8657848.48
47247 11197895.75 11392044
59528 15119898.25 14976067.9
75000 19051249.5 19669887.4
94494 24002617.75 25813175.3
119055 32263805.25 33847620.1
150000 40649299 44348155.7
188988 51218510.25 58062501.5
238110 68571578.75 75963023.5
300000 86397155.5 99313073.2
END

# size cost growth_class
$data5_n << END
293 34543 293
369 43515.25 369
465 62484 465
586 79021.75 586
738 99519 738
930 141299.5 930
1172 177883.75 1172
1476 224039 1476
1860 314026.25 1860
2344 396145.75 2344
2953 498739.5 2953
3720 691541.25 3720
4688 871597 4688
5906 1098623.25 5906
7441 1510268.5 7441
9375 1903404.25 9375
11812 2397910.75 11812
14882 3274424.5 14882
18750 4124844.5 18750
23624 5197756.5 23624
29764 7053589.5 29764
37500 8888277.75 37500
47247 11197895.75 47247
59528 15119898.25 59528
75000 19051249.5 75000
94494 24002617.75 94494
119055 32263805.25 119055
150000 40649299 150000
188988 51218510.25 188988
238110 68571578.75 238110
300000 86397155.5 300000
END

# size cost growth_class
$data6_n_log_n << END
293 34543 2401.06376
369 43515.25 3146.63902
465 62484 4120.40541
586 79021.75 5388.12752
738 99519 7031.27803
930 141299.5 9170.81082
1172 177883.75 11948.255
1476 224039 15538.5561
1860 314026.25 20201.6216
2344 396145.75 26240.5101
2953 498739.5 34042.0825
3720 691541.25 44123.2433
4688 871597 57169.0201
5906 1098623.25 73990.1651
7441 1510268.5 95700.7905
9375 1903404.25 123699.403
11812 2397910.75 159792.33
14882 3274424.5 206283.581
18750 4124844.5 266148.806
23624 5197756.5 343208.66
29764 7053589.5 442331.162
37500 8888277.75 569797.612
47247 11197895.75 733648.35
59528 15119898.25 944190.324
75000 19051249.5 1214595.22
94494 24002617.75 1561790.7
119055 32263805.25 2007418.34
150000 40649299 2579190.45
188988 51218510.25 3312569.4
238110 68571578.75 4252946.69
300000 86397155.5 5458380.89
END

set label "binary_search grows as n log d:" at screen px(30), py(38) left font bold(25) tc rgb ink front
set label "O(n log n) is loose with d = 100,000, tight with d = n/3" at screen px(30), py(70) left font bold(25) tc rgb ink front
set label "Puzzle game challenge · instructions ÷ growth class, relative to the first size" at screen px(30), py(102.5) left font regular(16) tc rgb muted front
set label "O(n log n) holds but is loose" at screen px(102), py(142) left font bold_formula(17) tc rgb ink front
set label "d = 100,000 · low_answer input" at screen px(102), py(165) left font regular(15) tc rgb muted front
set label "O(n log n) is tight" at screen px(528), py(142) left font bold_formula(17) tc rgb ink front
set label "d = n/3 · low_answer input" at screen px(528), py(165) left font regular(15) tc rgb muted front

set lmargin at screen px(102); set rmargin at screen px(412.085)
set tmargin at screen py(194); set bmargin at screen py(524)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [2.190790e+02:4.012251e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("1k" 1000, "10k" 10000, "300k" 300000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [1.811696e-01:2.741197e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("1×" 1, "0.2×" 0.2, "2×" 2, "0.5×" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n" at screen px(428.08), py(316.22) left font formula(15) tc rgb ink front
set label "best fit" at screen px(428.08), py(334.22) left font regular(14) tc rgb muted front
set label "÷ n log n" at screen px(428.08), py(413.11) left font formula(15) tc rgb "#0072B2" front
set label "the claim" at screen px(428.08), py(431.11) left font regular(14) tc rgb muted front
set label "÷ n log² n" at screen px(428.08), py(510) left font formula(15) tc rgb muted front
set label "n (puzzles)" at screen px(257.04), py(567) center font regular(15) tc rgb muted front
plot $data1_n_log_n using 1:($2 / $3 / 4.27901646e+00) with lines lw 1.1 lc rgb muted, \
     $data2_n using 1:($2 / $3 / 2.87353242e+02) with lines lw 2.4 lc rgb ink, \
     $data3_n_log_n using 1:($2 / $3 / 3.50654995e+01) with linespoints lw 3 pt 5 ps 0.78 * dot lc rgb "#0072B2"
unset label; unset arrow; unset object

set lmargin at screen px(528); set rmargin at screen px(838.085)
set tmargin at screen py(194); set bmargin at screen py(524)
set border 1 back lw 1.2 lc rgb muted
unset logscale x; set xrange [2.190790e+02:4.012251e+05]; set logscale x
set xtics textcolor rgb muted nomirror scale 0 ("1k" 1000, "10k" 10000, "300k" 300000)
set grid xtics back lt 1 lw 1 lc rgb faint
unset logscale y; set yrange [1.811696e-01:2.741197e+00]; set logscale y
set ytics textcolor rgb muted nomirror scale 0 ("" 1, "" 0.2, "" 2, "" 0.5)
set grid ytics back lt 1 lw 1 lc rgb faint
set label "÷ n" at screen px(854.09), py(208) left font formula(15) tc rgb muted front
set label "÷ n log n" at screen px(854.09), py(304.89) left font formula(15) tc rgb "#0072B2" front
set label "the claim" at screen px(854.09), py(322.89) left font regular(14) tc rgb muted front
set label "÷ n log² n" at screen px(854.09), py(401.78) left font formula(15) tc rgb muted front
set label "n (puzzles)" at screen px(683.04), py(567) center font regular(15) tc rgb muted front
set label "The line that levels off names the growth. Evidence over the range shown, not a proof." at screen px(30), py(600) left font regular(13) tc rgb muted front
set label "AMD EPYC · gcc 12.2.0 · seed 1 · ordo 0.1.0" at screen px(30), py(620) left font regular(13) tc rgb muted front
plot $data4_n_log_n using 1:($2 / $3 / 1.75557864e+00) with lines lw 1.1 lc rgb muted, \
     $data5_n using 1:($2 / $3 / 1.17894198e+02) with lines lw 1.1 lc rgb muted, \
     $data6_n_log_n using 1:($2 / $3 / 1.43865401e+01) with linespoints lw 3 pt 5 ps 0.78 * dot lc rgb "#0072B2"
unset label; unset arrow; unset object
unset multiplot
unset output
