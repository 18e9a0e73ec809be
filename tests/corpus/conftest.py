import pytest

from conformance.corpus.layout import Corpus
from conformance.corpus.store import write_group
from conformance.model.case import Case
from tests.corpus.samples import stored


@pytest.fixture
def corpus(tmp_path):
    corpus = Corpus(tmp_path)
    write_group(corpus, "suite/add", [stored("suite/add/f32", 1), stored("suite/add/f32-2", 2)])
    write_group(corpus, "suite/addmm", [(Case("suite/addmm", "", "no luck"), None)])
    return corpus
