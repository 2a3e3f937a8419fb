"""Seeing and choosing the Boggle scorer's kernel."""

import pytest

import lexitile as lx


def test_the_portable_kernel_is_always_there_and_last():
    assert lx.kernels() in (["portable"], ["avx2", "portable"], ["avx512", "avx2", "portable"])


@pytest.mark.parametrize("kernel", [None, *lx.kernels()])
@pytest.mark.parametrize("threads", [1, 2])
def test_no_score_depends_on_the_kernel(kernel, threads):
    words = ["cat", "cats", "act", "acts", "quit", "quits"]
    grids = ["cat/xxx", "cat/xxs", "qit/xxs", "xxx/", "cats" + "x" * 32] * 100
    scores = lx.score_many(grids, words, threads=threads, kernel=kernel)
    assert scores == [1, 2, 3, 0, 2] * 100


@pytest.mark.parametrize("kernel", sorted({"", "AVX2", "gpu", "avx2", "avx512"} - {*lx.kernels()}))
def test_an_unknown_or_unavailable_kernel_is_refused_with_the_choices(kernel):
    choices = ", ".join(map(repr, lx.kernels()))
    with pytest.raises(lx.FormatError, match=f"no kernel '{kernel}': it must be one of {choices}$"):
        lx.score_many([], kernel=kernel)


def test_a_kernel_is_named_by_text():
    with pytest.raises(TypeError, match="kernel"):
        lx.score_many([], kernel=256)
