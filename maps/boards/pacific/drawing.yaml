# A part of the joined board's drawing. Rebuild that board first.
view_of: europe-pacific
window: 3320 180, 6840 2960
