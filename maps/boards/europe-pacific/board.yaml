# The Europe and Pacific boards as one. Each half is also a group, under its own id.
name: Europe + Pacific
joins: [europe, pacific]
without: [saudi-arabia]

powers:  # in turn order
  germany: {name: Germany, adjective: German, side: axis, capital: germany}
  japan: {name: Japan, adjective: Japanese, side: axis, capital: japan}
  ussr: {name: U.S.S.R., adjective: Soviet, side: allies, capital: moscow}
  uk: {name: United Kingdom, adjective: British, side: allies, capital: united-kingdom}
  usa: {name: United States, adjective: American, side: allies, capital: eastern-usa}
  china: {name: China, adjective: Chinese, side: allies, capital: szechwan, plays_with: usa}

# New spaces count as part of the first board. New borders are listed from one end.
land:
  afghanistan: {name: Afghanistan, owner: uk, borders: [india, iran, tsinghai]}
sea:
  red-sea-sz: {name: Red Sea and Arabian Sea,
    borders: [egypt, iran, iraq, palestine, trans-jordan, eastern-mediterranean-sz, sz-54]}
borders:
  - [eastern-usa, western-usa]
  - [eastern-canada, western-canada]

names:  # where the halves have the same one
  eastern-canada: Eastern Canada
  eastern-usa: Eastern United States
  western-canada: Western Canada
  western-usa: Western United States

factories: [egypt, france, philippines, siberia, sikang]  # more original ones

links:  # not borders: nothing retreats, lands or is placed across one
  - {between: [siberia, tsinghai], cost: 3, domains: [air], clause: J18}
  - {between: [turkestan, tsinghai], cost: 3, domains: [air], clause: J18}
  - {between: [caucasus, tsinghai], cost: 3, domains: [air], clause: J18}
  - {between: [sz-5, us-east-coast-sz], cost: 2, domains: [sea, air], side: allies,
    combat: false, clause: J20}
  - {between: [sz-3, central-atlantic-sz], cost: 2, domains: [sea, air], side: allies,
    combat: false, clause: J20}
  - {between: [sz-4, central-atlantic-sz], cost: 2, domains: [sea, air], side: allies,
    combat: false, clause: J20}

canals:
  suez: {name: Suez Canal, between: [eastern-mediterranean-sz, red-sea-sz], controlled_by: [egypt]}

groups:
  north-africa: [algeria, libya, morocco, tunisia]
  india-budget: [india, burma]
  anzac-budget: [new-south-wales, northern-territory, queensland, south-australia,
    western-australia, new-zealand]
  limited-factories: [egypt, france, philippines]
  disabled-at-start: [philippines]
  no-blitz: [afghanistan, iran, tsinghai, belorussia, caucasus, turkestan, ukraine]
  german-rail: [france, germany, northern-italy]
