# The prose of docs/reproduction.md. `make docs` puts it around the tables.
rule: |
  **The rule.** Each printed ACC cell is set against our mean at the method's default parameters.
  It is *reproduced* if the two are within 3 points, and otherwise *higher* or *lower*. It is *not
  comparable* if the data, or the kernels built on them, are absent or a stand-in. The rule was
  fixed before the tables were run. Only ACC is judged, since the papers do not say which NMI they
  used. A method that [depends on row order](row-order.md) is judged in the stored order, as the
  papers ran it; every other method has its rows shuffled.

  *Lower* does not mean that a paper is wrong. The papers tuned each dataset with the labels and
  drew their own masks, while a method here has one setting for all data.

  This page is generated from `results/stored/` by `make docs`. `make reproduce` computes every
  table anew in `results/reproduce/`, and can be stopped and continued.
tables: |
  As `mvclust table results/stored/NAME --vs-paper` prints them. The papers use 5 masks (MIMB), 10
  masks with 20 read-outs each (AMKC) and 10 runs (ELRTA); a cell with another n says so. A *tuned*
  row is the best point of a grid within the paper's ranges, and gets no verdict.
times: |
  The ELRTA paper's Table 4. The hardware and the language differ, so the two figures in a cell show
  no speed-up. Ours are [rough](regression.md#stored-times).
errata: |
  | Where | What |
  | --- | --- |
  | MIMB, Table II, BBCSport | The rows of OPIMC and IMSC-AGL appear to be exchanged. We compare each with the other's printed row |
  | MIMB, Table II, ORL | NMI at the ratio 0.1 repeats ACC at 0.3 in nine rows of ten |
  | MIMB, Table III | The ratio is the share of *paired* samples, although the header calls it a missing rate. "BGDP" is BDGP |
  | ELRTA, Table 3 | MVCC's row nearly repeats GMC's |
  | ELRTA, Table 2 | Two BBCSport files circulate, and the rows seem to come from both: GMC, MLAN, LRR and GLSR match on the word counts |

  The misprints in equations are on the pages of [MIMB](methods/mimb.md), [AMKC](methods/amkc.md) and
  [ELRTA](methods/elrta.md).
claims: |
  Each paper claims that its method beats the baselines in its tables. Below, the baselines have their
  default parameters, and ranks are by mean ACC; many leads are within the noise of the masks. MIMB's
  and AMKC's lines include stand-in data.
gaps: |
  The figures for other settings come from the stored experiments `gaps-mimb`, `gaps-amkc` and
  `gaps-elrta`. They were chosen with the labels, so they show what tuning can reach and no more.
  "The authors' program" is its score on the same file, run in Octave.
causes:
  ueaf bbcsport: >-
    Unknown. The deviation over masks is 9 points, and the best of four settings gives 65.0.
  imvtsc-mvi bbcsport: >-
    Parameters: the defaults are from a demo on other data, and `lambda2: 0.03` gives 78.4.
  daimc 3sources: >-
    Partly parameters: the best of nine settings gives 46.7. The rest is unknown.
  opimc 3sources: >-
    Partly the single pass: five passes give 58.8, 55.3 and 49.6. The rest is unknown. The released
    driver lets masked values in, and still scores only 52.7 at 0.3.
  ueaf 3sources: >-
    Unknown. The deviation over masks is 8 points, and none of four other settings does better.
  imvtsc-mvi 3sources: >-
    Unknown. The best of three other settings gives 56.2. At 0.3 we match the authors' program.
  mimb 3sources: >-
    Unknown. Neither tuning nor the release's own step and stopping rule pass 58.8 and 56.4. The
    authors' program scores 58.8 at 0.3, on the first three masks.
  opimc orl: >-
    Stand-in features, so the gap has no meaning. The cause was not sought.
  pic bdgp: >-
    The method's own. Among BDGP's many rows of zeros, pairs of similar rows keep all their weight between
    them and take the leading eigenvectors. Neither sharing the weight of tied neighbours nor taking zero
    rows as missing changes that. Print is almost as low at the other two ratios.
  gpmvc bdgp: >-
    Unknown, and one mask only. The release reports its best round by the labels, and ours its last.
  mimb bdgp: >-
    Unknown, and one mask only. Tuning gives 42.6 at 0.1, and nothing more at 0.5.
  zf-mkkm seeds: >-
    The masks. With one draw of absent kernels for all samples, as the paper words it, it scores 85.4.
  knn-mkkm seeds: >-
    The masks. With one draw of absent kernels for all samples it scores 83.7.
  rmsc bbc4view: >-
    Preprocessing: samples of unit length give 76.8.
  mlan bbc4view: >-
    Parameters. The authors' program also scores 69.1 at its defaults; 30 neighbours give 87.4.
  lt-msc bbcsport-544: >-
    The released form of the method fails on this data, in the authors' program too. Its stated model
    gives 91.5.
  gmc bbcsport-544: >-
    The file: on the word counts it matches print.
  rmsc bbcsport-544-counts: >-
    Preprocessing: samples of unit length give 81.2.
  lt-msc bbcsport-544-counts: >-
    As on the other file. Its stated model gives 86.6.
  glta bbcsport-544-counts: >-
    Unknown; it is a reconstruction. On the weighted file it is above print, and so is the journal
    version's order-dependent norm on this one (100.0).
  glsr still-db: >-
    Unknown; it is a reconstruction. The best of nine settings gives 34.3.
  etlmsc still-db: >-
    λ. The default is the authors' value for BBCSport, at which their program scores 38.8 here.
    `lam: 0.025` gives 58.5.
