#!/bin/sh
# Twenty sheets to print that hide this week's spelling words, with keys and no rude word on any grid.
lexitile generate --rows 6 --cols 6 --count 20 --english small --seed 1 \
    --containing because,friend,through,believe,island,answer,weather,library,school,caught \
    --title "Week 12, sheet" --html sheets.html
