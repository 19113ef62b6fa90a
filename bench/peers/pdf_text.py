"""Extracts the text of every PDF in a folder, and nothing more: pdf_text.py pdfplumber|pdfium FOLDER [PROCESSES]"""

import sys
from multiprocessing import Pool
from pathlib import Path


def pdfplumber_length(path):
    import pdfplumber

    with pdfplumber.open(path) as pdf:
        return sum(len(page.extract_text()) for page in pdf.pages)


def pdfium_length(path):
    import pypdfium2

    return sum(len(page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(path))


if __name__ == "__main__":
    extract = {"pdfplumber": pdfplumber_length, "pdfium": pdfium_length}[sys.argv[1]]
    paths = sorted(Path(sys.argv[2]).glob("*.pdf"))
    with Pool(int(sys.argv[3]) if len(sys.argv) > 3 else 1) as pool:
        print(sum(pool.map(extract, paths, chunksize=4)))
