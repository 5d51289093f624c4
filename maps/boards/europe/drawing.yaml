# A part of the joined board's drawing. Rebuild that board first.
view_of: europe-pacific
window: 0 0, 3420 2400
renamed: {scenery-land-arabia: saudi-arabia}
