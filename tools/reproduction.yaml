# The prose of docs/reproduction.md and of each paper's page. `make docs` puts it around the tables.
page: |
  # What reproduces

  This page tells you which numbers in the three papers we can reproduce. To see the comparison for one paper, run
  [`mvclust reproduce mimb --reuse stored`](tutorials/reproduce.md).

  {counts}

  We compare each published number with our mean. The method has its default parameters and its authors' scaling, and only
  [a few repairs](scaling.md#repairs) are on. A *point* is one percent of the score. We fixed these rules before the runs:

  | Verdict | Rule |
  | --- | --- |
  | Reproduced | Our mean is within 3 points of the published number |
  | Higher | Our mean is more than 3 points above it |
  | Reached by tuning | Our mean is more than 3 points below it, but the best of eight parameter settings is not |
  | Lower | Even the best of eight settings is more than 3 points below it |
  | Not comparable | The number is a time, or we do not have the paper's data or kernels |

  A method that [depends on the order of the rows](row-order.md) is judged in the order of the file, as the papers ran
  it. No paper says which variant of NMI it used, so we take the one that the released programs suggest.
  [verdicts.csv](../results/verdicts.csv) has the verdict on every number.

  {plots}

  The band in each plot reaches 3 points above and below the published number.

  ## The papers' claims

  Each paper claims that its method beats the baselines in its tables. This table counts the comparable
  columns in which the method has the highest mean ACC in our runs. Many of these leads are smaller than the
  variation between seeds. Each link leads to the paper's full tables.

  {claims}

  Every tuned method gets eight settings: its defaults, and seven from the search space on
  [its page](methods.md). The labels choose among them, as they did in the papers. On BDGP,
  IMSC-AGL and IMVTSC-MVI are too slow to be tuned.

  ## Noise and the start of k-means

  There are two more checks beside each verdict, which never change it. {hindsight}

  - **Within noise.** Other masks and seeds give another mean. A published number is *within noise* if it differs from our mean
    by at most t·s·√(1/n + 1/m). That is a 95% prediction interval, where s is the standard deviation of our n runs,
    t is Student's quantile, and m is the paper's number of runs. In many cells of the MIMB paper, both ACC and purity
    are whole numbers of samples, as in a single run. Such a cell is within noise *if one run* when the test passes with m = 1.
  - **Best start.** Most methods end in k-means, whose result depends on its random start.
    [`best_start: 20`](configs.md#the-best-start-of-k-means) lets the labels pick the best of 20 single starts in each run.
    It *reaches the paper* if its mean is at most 3 points below the published number. The configs `*-best-start` do this for every comparable
    cell whose method ends in k-means and takes under a minute.

  {checks}

  The last column is a warning. The best start also lifts many cells well above the published number, so not all of those numbers can have been made in this way.

  ## The gaps

  *Lower* does not mean that a paper is wrong. The papers searched more settings, and drew their own
  masks. Of the {lower} lower cells, one of the two checks could explain {explained}. We measured another cause for {caused}, and know of none for {unknown}.

  {gaps}

  The other settings that the last column mentions are in the stored experiments `gaps-mimb`, `gaps-bdgp`,
  `gaps-amkc` and `gaps-elrta`. They were chosen with the labels. They also suggest a second cause for two other cells:

  - OPIMC on 3Sources at 0.3 rises to 55.3 (on five masks) if it makes five passes over the data, and not one.
  - ZF+MKKM on Seeds scores 85.4 if all incomplete samples lose the same kernels, as the paper's wording suggests.

  DAIMC on 3Sources at 0.5 is low by chance. One seed picks a run's mask, row order and start. On these ten masks, their own seeds give
  46.2, and other seeds give 50.9. The shared seed does no harm in general. Over all 120 published masks of 3Sources and BBCSport, the two means
  are 64.4 and 64.5, and no other dataset or ratio differs by a point (`make bench ARGS=seeding`).

  ## Errata

  These are probable mistakes in the papers' tables.

  | Where | What |
  | --- | --- |
  | MIMB, Table II, BBCSport and 3Sources | The rows of OPIMC and IMSC-AGL appear to be exchanged. We compare each with the other's printed row |
  | MIMB, Table II, ORL | NMI at the ratio 0.1 repeats ACC at 0.3 in nine rows of ten |
  | MIMB, Table III | The ratio is the share of *paired* samples, although the header calls it a missing rate. "BGDP" is BDGP |
  | ELRTA, Table 3 | MVCC's row nearly repeats GMC's |
  | ELRTA, Table 2 | Two BBCSport files are in use, and the rows seem to come from both: GMC, MLAN, LRR and GLSR match on the word counts |

  The misprints in equations are on the pages of [MIMB](methods/mimb.md), [AMKC](methods/amkc.md) and
  [ELRTA](methods/elrta.md).

  `make docs` generates this page from `results/stored/`.
paper: |-
  This page compares each ACC in the paper with ours, in percent, by [these rules](../reproduction.md).
  `mvclust reproduce PAPER --reuse stored --vs-paper` prints the other metrics too.

  § marks a method whose defaults were chosen with that dataset's labels. ‡ marks a published number that is
  [probably a mistake](../reproduction.md#errata). The last three columns are [two more checks](../reproduction.md#noise-and-the-start-of-k-means).
papers:
  MIMB: >-
    The paper has 5 masks for each cell. On 3Sources we use all ten published masks. On BBCSport and 3Sources, tuning chooses a
    setting for each ratio on five masks (`mimb-tuned`). On BDGP it uses only the first mask (`bdgp-tuned`), and leaves out IMSC-AGL and IMVTSC-MVI.
  AMKC: >-
    The paper has 10 masks for each ratio, runs the final k-means 20 times, and averages over the ratios 0.1 to 0.9. Tuning
    chooses a setting for each dataset on one mask of each ratio, and scores it on all masks (`amkc-tuned`).
    The zero and mean fillings have no parameters.
  ELRTA: >-
    The paper has 10 runs for each cell. Tuning chooses a setting on one run, and scores it on ten
    (`elrta-tuned`). BBCSport's word counts are a second file for the same table, so the summary does not
    count them. On them, `gaps-elrta` tries LT-MSC's stated model and GLTA's tubal norm.
standings: >-
  The table has its mean ACC. In parentheses is its rank among the methods that the paper has in that column.
  The best baseline is taken after tuning.
# For the lower cells that neither check explains: a measured cause, or else what was ruled out.
causes:
  pic bdgp 0.1: >-
    BDGP has many rows of zeros. Pairs of similar rows then give all their weight to each other,
    and take the leading eigenvectors. Our default scaling prevents that, because it sets
    [empty samples](scaling.md#rows-of-zeros) aside.
unknown:
  gpmvc bdgp 0.5: >-
    The authors' program reports the round that is best by the labels, and ours the last round. But stopping after 3, 10 or
    30 rounds does worse.
  mimb bdgp 0.5: The step and the stopping rule of the authors' program do no better.
  glsr still-db: >-
    The best of nine more settings gives 34.3 in one run, which is part of the gap. We rebuilt GLSR without its equations.
