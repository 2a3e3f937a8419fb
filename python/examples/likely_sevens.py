"""The hundred likeliest seven-letter words, with the letters that go before and after each."""

import lexitile as lx

words = lx.Lexicon.english("games")
for found in words.study("???????", use_all=True, sort="probability")[:100]:
    front, back = words.hooks(found["word"])
    print(f"{''.join(front):>5} {found['word'].upper()} {''.join(back)}")
