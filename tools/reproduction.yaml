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
