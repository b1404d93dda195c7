"""Readers that turn files into a dataset. Start with `files.read_files`.

Each file, sheet or group of arrays is read as a `Piece`, and `assemble` joins the pieces.

    text files, workbooks:  `tables`, which uses `text`, `cells`, `numbers` and `header`
    MATLAB and NumPy files: `inference`, which uses `matrix_files` and `variables`

`data.omics` reads single-cell files, and `data.screening` keeps out what is no measurement.
"""
