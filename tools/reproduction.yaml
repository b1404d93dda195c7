# The prose of docs/reproduction.md and of each paper's page. `make docs` puts it around the tables.
page: |
  # What reproduces

  {counts}

  **The rule**, fixed before the runs. Each printed cell is set against our mean at the method's
  default parameters and its authors' scaling, with only [a few repairs](scaling.md#repairs) on.
  Within 3 points it is *reproduced*, and further above it is *higher*. Further below, it
  is *reached by tuning* if the best of eight settings comes within 3 points, and otherwise *lower*.
  Times, and cells whose data or kernels are absent or a stand-in, are *not comparable*.

  A method that [depends on row order](row-order.md) is judged in the stored order, as the papers ran
  it. No paper says which NMI it used, so we take the variant that the released programs suggest.
  [verdicts.csv](../results/verdicts.csv) has every cell of every metric.

  {plots}

  The band is 3 points each way.

  ## The papers' claims

  Each paper claims that its method beats the baselines in its tables. These are the comparable
  columns in which it has the highest mean ACC here. Many leads are within the noise of the
  masks. Each paper's link leads to its tables.

  {claims}

  Every tuned method gets eight settings: its defaults, and seven drawn from the space on
  [its page](methods.md). The labels choose among them, as they did in the papers. On BDGP,
  IMSC-AGL and IMVTSC-MVI are slow and are not tuned.

  ## Noise and the start of k-means

  Two checks stand beside each verdict, and never change it. {hindsight}

  - **Within noise.** Another set of masks and seeds gives another mean. Print is within noise if the
    gap is at most t·s·√(1/n + 1/m). That is a 95% prediction interval: s is the deviation of our n runs,
    t is Student's quantile, and m is the paper's number of runs. In many cells of the MIMB paper, both ACC and purity
    are whole numbers of samples, as in a single run. Such a cell is within noise *if one run* when m = 1 would allow its gap.
  - **Best start.** Most methods end in k-means, whose result depends on its random start.
    [`best_start: 20`](configs.md#the-best-start-of-k-means) lets the labels pick the best of 20 single starts in each run.
    It *reaches print* if its mean is at most 3 points below. It is stored as `*-best-start` for every comparable
    cell whose method ends in k-means and fits in under a minute.

  {checks}

  The last column is a warning: the best start also takes many cells well above print, so it cannot be how all of them were made.

  ## The gaps

  *Lower* does not mean that a paper is wrong: the papers searched more settings and drew their own
  masks. Of the {lower} lower cells, one of the two checks could explain {explained}. We measured another cause for {caused}, and know none for {unknown}.

  {gaps}

  The other settings in the last column are in the stored experiments `gaps-mimb`, `gaps-bdgp`,
  `gaps-amkc` and `gaps-elrta`, and were chosen with the labels. They suggest a second cause for two other cells. OPIMC on 3Sources at 0.3 rises
  to 55.3 on five masks with five passes in place of one. ZF+MKKM on Seeds scores 85.4 with one draw of absent kernels for all samples, as the paper words it.

  DAIMC on 3Sources at 0.5 is low by chance. One seed picks a run's mask, row order and start, and on these ten masks their own seeds give
  46.2 where other seeds give 50.9. That is not a fault of our seeding: over all 120 published masks of 3Sources and BBCSport, the two means
  are 64.4 and 64.5, and no other dataset or ratio differs by a point (`make bench ARGS=seeding`).

  ## Errata

  | Where | What |
  | --- | --- |
  | MIMB, Table II, BBCSport and 3Sources | The rows of OPIMC and IMSC-AGL appear to be exchanged. We compare each with the other's printed row |
  | MIMB, Table II, ORL | NMI at the ratio 0.1 repeats ACC at 0.3 in nine rows of ten |
  | MIMB, Table III | The ratio is the share of *paired* samples, although the header calls it a missing rate. "BGDP" is BDGP |
  | ELRTA, Table 3 | MVCC's row nearly repeats GMC's |
  | ELRTA, Table 2 | Two BBCSport files circulate, and the rows seem to come from both: GMC, MLAN, LRR and GLSR match on the word counts |

  The misprints in equations are on the pages of [MIMB](methods/mimb.md), [AMKC](methods/amkc.md) and
  [ELRTA](methods/elrta.md).

  `make docs` generates this page from `results/stored/`. [`mvclust reproduce`](tutorials/reproduce.md) computes a paper's tables and verdicts anew.
paper: |-
  ACC in %, with the verdicts of [our rule](../reproduction.md). § marks a method whose defaults were
  chosen with that dataset's labels, and ‡ a printed cell with an [erratum](../reproduction.md#errata).
  The last three columns are [two later checks](../reproduction.md#noise-and-the-start-of-k-means).
  `mvclust reproduce PAPER --reuse stored --vs-paper` has the other metrics.
papers:
  MIMB: >-
    The paper has 5 masks a cell, and on 3Sources we use all ten published ones. On BBCSport and 3Sources a setting is
    chosen per ratio on five masks (`mimb-tuned`), and on BDGP on the first (`bdgp-tuned`). There IMSC-AGL and IMVTSC-MVI are not tuned.
  AMKC: >-
    The paper has 10 masks a ratio and 20 final k-means a mask, and averages over the ratios 0.1 to 0.9. A
    setting is chosen per dataset on one mask of each ratio, and then scored on all (`amkc-tuned`).
    The zero and mean fillings have no parameters.
  ELRTA: >-
    The paper has 10 runs a cell. A setting is chosen on one run, and then scored on ten
    (`elrta-tuned`). BBCSport's word counts are a second file for the same printed table, and stay
    out of the counts. On them `gaps-elrta` tries LT-MSC's stated model and GLTA's tubal norm.
standings: >-
  Its mean ACC, and in brackets its rank among the methods that the paper prints for that column.
  The best baseline is the tuned one.
# For the lower cells that neither check explains: a measured cause, or else what was ruled out.
causes:
  pic bdgp 0.1: >-
    The method's own. Among BDGP's many rows of zeros, pairs of similar rows keep all their weight
    between them and take the leading eigenvectors. Our default scaling prevents that, since it sets
    [empty samples](scaling.md#rows-of-zeros) aside.
unknown:
  gpmvc bdgp 0.5: >-
    The release reports its best round by the labels, and ours its last, but stopping after 3, 10 or
    30 rounds does worse.
  mimb bdgp 0.5: It is not the release's own step or stopping rule, which do no better.
  glsr still-db: >-
    The best of nine more settings gives 34.3 in one run, which is part of the gap. GLSR is a reconstruction.
