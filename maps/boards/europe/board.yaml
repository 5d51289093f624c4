# The Europe board (1999): 61 territories, 35 sea zones, 241 borders.
# Every border is listed from both ends. Spaces that meet only at a corner do not border.
# A sea zone with an owner is a convoy centre if it has a value, and otherwise a convoy route.
name: Europe

powers:  # in turn order
  germany: {name: Germany, adjective: German, side: axis, capital: germany}
  ussr: {name: U.S.S.R., adjective: Soviet, side: allies, capital: moscow}
  uk: {name: United Kingdom, adjective: British, side: allies, capital: united-kingdom}
  usa: {name: United States, adjective: American, side: allies, capital: eastern-usa}

land:
  algeria: {name: Algeria, value: 1, owner: germany,
    borders: [morocco, tunisia, strait-of-gibraltar-sz, western-mediterranean-sz]}
  austria: {name: Austria, value: 2, owner: germany,
    borders: [czechoslovakia, germany, hungary, northern-italy, switzerland, yugoslavia]}
  bulgaria: {name: Bulgaria, value: 1, owner: germany,
    borders: [greece, rumania, turkey, yugoslavia, black-sea-sz]}
  corsica: {name: Corsica, owner: germany, borders: [tyrrhenian-sea-sz]}
  crete: {name: Crete, owner: germany, borders: [aegean-sea-sz, eastern-mediterranean-sz]}
  czechoslovakia: {name: Czechoslovakia, value: 2, owner: germany,
    borders: [austria, germany, hungary, poland]}
  denmark: {name: Denmark, value: 1, owner: germany, borders: [germany, danish-sea-sz]}
  eastern-france: {name: Eastern France, value: 2, owner: germany,
    borders: [france, germany, netherlands-belgium, switzerland, vichy-france]}
  finland: {name: Finland, value: 1, owner: germany,
    borders: [karelia, norway, sweden, vyborg, baltic-sea-sz, barents-sea-sz]}
  france: {name: France, value: 3, owner: germany,
    borders: [eastern-france, netherlands-belgium, spain, vichy-france, bay-of-biscay-sz,
      english-channel-sz]}
  germany: {name: Germany, value: 6, owner: germany, factory: true,
    borders: [austria, czechoslovakia, denmark, eastern-france, netherlands-belgium, poland,
      switzerland, baltic-sea-sz, danish-sea-sz]}
  greece: {name: Greece, value: 1, owner: germany,
    borders: [bulgaria, turkey, yugoslavia, adriatic-sea-sz, aegean-sea-sz,
      central-mediterranean-sz]}
  hungary: {name: Hungary, value: 2, owner: germany,
    borders: [austria, bessarabia, czechoslovakia, east-poland, poland, rumania, yugoslavia]}
  libya: {name: Libya, value: 1, owner: germany,
    borders: [egypt, tunisia, central-mediterranean-sz, eastern-mediterranean-sz, sicilian-sea-sz]}
  morocco: {name: Morocco, value: 1, owner: germany,
    borders: [algeria, spanish-morocco, south-atlantic-sz, strait-of-gibraltar-sz]}
  netherlands-belgium: {name: Netherlands-Belgium, value: 2, owner: germany,
    borders: [eastern-france, france, germany, danish-sea-sz, english-channel-sz]}
  northern-italy: {name: Northern Italy, value: 4, owner: germany, factory: true,
    borders: [austria, southern-italy, switzerland, vichy-france, yugoslavia, adriatic-sea-sz,
      tyrrhenian-sea-sz]}
  norway: {name: Norway, value: 2, owner: germany,
    borders: [finland, sweden, barents-sea-sz, danish-sea-sz, north-sea-sz, norwegian-sea-sz]}
  poland: {name: Poland, value: 2, owner: germany,
    borders: [baltic-states, czechoslovakia, east-poland, germany, hungary, baltic-sea-sz]}
  rumania: {name: Rumania, value: 1, owner: germany,
    borders: [bessarabia, bulgaria, hungary, ukraine, yugoslavia, black-sea-sz]}
  sardinia: {name: Sardinia, owner: germany, borders: [tyrrhenian-sea-sz]}
  sicily: {name: Sicily, owner: germany, borders: [sicilian-sea-sz]}
  southern-italy: {name: Southern Italy, value: 2, owner: germany,
    borders: [northern-italy, adriatic-sea-sz, central-mediterranean-sz, sicilian-sea-sz]}
  tunisia: {name: Tunisia, value: 1, owner: germany, borders: [algeria, libya, sicilian-sea-sz]}
  vichy-france: {name: Vichy France, value: 1, owner: germany,
    borders: [eastern-france, france, northern-italy, spain, switzerland, tyrrhenian-sea-sz,
      western-mediterranean-sz]}
  yugoslavia: {name: Yugoslavia, value: 1, owner: germany,
    borders: [austria, bulgaria, greece, hungary, northern-italy, rumania, adriatic-sea-sz]}
  archangel: {name: Archangel, value: 1, owner: ussr, factory: true,
    borders: [karelia, russia, siberia, white-sea-sz]}
  baltic-states: {name: Baltic States, value: 1, owner: ussr,
    borders: [belorussia, east-poland, leningrad, poland, baltic-sea-sz]}
  belorussia: {name: Belorussia, value: 1, owner: ussr,
    borders: [baltic-states, east-poland, leningrad, moscow, russia, stalingrad, turkestan,
      ukraine]}
  bessarabia: {name: Bessarabia, owner: ussr, borders: [east-poland, hungary, rumania, ukraine]}
  caucasus: {name: Caucasus, value: 4, owner: ussr,
    borders: [iran, stalingrad, turkestan, turkey, ukraine, black-sea-sz]}
  east-poland: {name: East Poland, value: 1, owner: ussr,
    borders: [baltic-states, belorussia, bessarabia, hungary, poland, ukraine]}
  karelia: {name: Karelia, value: 1, owner: ussr,
    borders: [archangel, finland, leningrad, russia, vyborg, white-sea-sz]}
  leningrad: {name: Leningrad, value: 1, owner: ussr, factory: true,
    borders: [baltic-states, belorussia, karelia, russia, vyborg, baltic-sea-sz]}
  moscow: {name: Moscow, value: 2, owner: ussr, factory: true,
    borders: [belorussia, russia, turkestan]}
  russia: {name: Russia, value: 1, owner: ussr,
    borders: [archangel, belorussia, karelia, leningrad, moscow, siberia, turkestan]}
  siberia: {name: Siberia, value: 2, owner: ussr, borders: [archangel, russia, turkestan]}
  stalingrad: {name: Stalingrad, value: 1, owner: ussr, factory: true,
    borders: [belorussia, caucasus, turkestan, ukraine]}
  turkestan: {name: Turkestan, value: 2, owner: ussr,
    borders: [belorussia, caucasus, moscow, russia, siberia, stalingrad]}
  ukraine: {name: Ukraine S.S.R., value: 2, owner: ussr,
    borders: [belorussia, bessarabia, caucasus, east-poland, rumania, stalingrad, black-sea-sz]}
  vyborg: {name: Vyborg, owner: ussr, borders: [finland, karelia, leningrad, baltic-sea-sz]}
  cyprus: {name: Cyprus, owner: uk, borders: [aegean-sea-sz, eastern-mediterranean-sz]}
  eastern-canada: {name: Canada, value: 3, owner: uk, factory: true,
    borders: [eastern-usa, davis-strait-sz]}
  egypt: {name: Egypt, value: 1, owner: uk, borders: [libya, palestine, eastern-mediterranean-sz]}
  gibraltar: {name: Gibraltar, owner: uk, borders: [spain, strait-of-gibraltar-sz]}
  iceland: {name: Iceland, owner: uk, borders: [denmark-strait-sz]}
  iran: {name: Iran, value: 2, owner: uk, borders: [caucasus, iraq, syria, turkey]}
  iraq: {name: Iraq, value: 2, owner: uk, borders: [iran, saudi-arabia, syria, trans-jordan]}
  malta: {name: Malta, owner: uk, borders: [sicilian-sea-sz]}
  palestine: {name: Palestine, owner: uk,
    borders: [egypt, syria, trans-jordan, eastern-mediterranean-sz]}
  syria: {name: Syria, value: 1, owner: uk,
    borders: [iran, iraq, palestine, trans-jordan, turkey, eastern-mediterranean-sz]}
  trans-jordan: {name: Trans-Jordan, value: 2, owner: uk,
    borders: [iraq, palestine, saudi-arabia, syria]}
  united-kingdom: {name: United Kingdom, value: 6, owner: uk, factory: true,
    borders: [atlantic-sz, celtic-sea-sz, english-channel-sz, north-sea-sz]}
  eastern-usa: {name: United States, value: 30, owner: usa, factory: true,
    borders: [eastern-canada, us-east-coast-sz]}
  eire: {name: Eire, borders: [atlantic-sz, celtic-sea-sz]}
  saudi-arabia: {name: Saudi Arabia, borders: [iraq, trans-jordan]}
  spain: {name: Spain,
    borders: [france, gibraltar, vichy-france, azores-sea-sz, bay-of-biscay-sz,
      strait-of-gibraltar-sz, western-mediterranean-sz]}
  spanish-morocco: {name: Spanish Morocco, borders: [morocco, strait-of-gibraltar-sz]}
  sweden: {name: Sweden, borders: [finland, norway, baltic-sea-sz, danish-sea-sz]}
  switzerland: {name: Switzerland,
    borders: [austria, eastern-france, germany, northern-italy, vichy-france]}
  turkey: {name: Turkey,
    borders: [bulgaria, caucasus, greece, iran, syria, aegean-sea-sz, black-sea-sz,
      eastern-mediterranean-sz]}

sea:
  adriatic-sea-sz: {name: Adriatic Sea,
    borders: [greece, northern-italy, southern-italy, yugoslavia, central-mediterranean-sz]}
  aegean-sea-sz: {name: Aegean Sea,
    borders: [crete, cyprus, greece, turkey, black-sea-sz, central-mediterranean-sz,
      eastern-mediterranean-sz]}
  atlantic-sz: {name: Atlantic,
    borders: [eire, united-kingdom, celtic-sea-sz, denmark-strait-sz, halifax-sea-sz,
      north-atlantic-sz, north-sea-sz]}
  azores-sea-sz: {name: Azores Sea,
    borders: [spain, bay-of-biscay-sz, celtic-sea-sz, central-atlantic-sz, mid-atlantic-sz,
      south-atlantic-sz, strait-of-gibraltar-sz, uk-convoy-1-sz, uk-convoy-2-sz, uk-convoy-3-sz]}
  baltic-sea-sz: {name: Baltic Sea,
    borders: [baltic-states, finland, germany, leningrad, poland, sweden, vyborg, danish-sea-sz]}
  barents-sea-sz: {name: Barents Sea,
    borders: [finland, norway, north-atlantic-sz, norwegian-sea-sz, soviet-convoy-sz, white-sea-sz]}
  bay-of-biscay-sz: {name: Bay of Biscay,
    borders: [france, spain, azores-sea-sz, celtic-sea-sz, english-channel-sz]}
  black-sea-sz: {name: Black Sea,
    borders: [bulgaria, caucasus, rumania, turkey, ukraine, aegean-sea-sz]}
  celtic-sea-sz: {name: Celtic Sea,
    borders: [eire, united-kingdom, atlantic-sz, azores-sea-sz, bay-of-biscay-sz,
      english-channel-sz, halifax-sea-sz, mid-atlantic-sz, uk-convoy-3-sz]}
  central-atlantic-sz: {name: Central Atlantic,
    borders: [azores-sea-sz, mid-atlantic-sz, south-atlantic-sz, uk-convoy-1-sz, uk-convoy-2-sz,
      us-convoy-1-sz, us-east-coast-sz]}
  central-mediterranean-sz: {name: Central Mediterranean,
    borders: [greece, libya, southern-italy, adriatic-sea-sz, aegean-sea-sz,
      eastern-mediterranean-sz, sicilian-sea-sz]}
  danish-sea-sz: {name: Danish Sea,
    borders: [denmark, germany, netherlands-belgium, norway, sweden, baltic-sea-sz,
      english-channel-sz, north-sea-sz]}
  davis-strait-sz: {name: Davis Strait,
    borders: [eastern-canada, denmark-strait-sz, halifax-sea-sz, uk-convoy-4-sz, us-east-coast-sz]}
  denmark-strait-sz: {name: Denmark Strait,
    borders: [iceland, atlantic-sz, davis-strait-sz, halifax-sea-sz, north-atlantic-sz,
      uk-convoy-4-sz]}
  eastern-mediterranean-sz: {name: Eastern Mediterranean,
    borders: [crete, cyprus, egypt, libya, palestine, syria, turkey, aegean-sea-sz,
      central-mediterranean-sz]}
  english-channel-sz: {name: English Channel,
    borders: [france, netherlands-belgium, united-kingdom, bay-of-biscay-sz, celtic-sea-sz,
      danish-sea-sz, north-sea-sz]}
  halifax-sea-sz: {name: Halifax Sea,
    borders: [atlantic-sz, celtic-sea-sz, davis-strait-sz, denmark-strait-sz, mid-atlantic-sz,
      uk-convoy-4-sz, us-convoy-2-sz, us-east-coast-sz]}
  mid-atlantic-sz: {name: Mid-Atlantic,
    borders: [azores-sea-sz, celtic-sea-sz, central-atlantic-sz, halifax-sea-sz, uk-convoy-3-sz,
      us-convoy-1-sz, us-convoy-2-sz, us-east-coast-sz]}
  north-atlantic-sz: {name: North Atlantic,
    borders: [atlantic-sz, barents-sea-sz, denmark-strait-sz, north-sea-sz, norwegian-sea-sz,
      soviet-convoy-sz]}
  north-sea-sz: {name: North Sea,
    borders: [norway, united-kingdom, atlantic-sz, danish-sea-sz, english-channel-sz,
      north-atlantic-sz, norwegian-sea-sz]}
  norwegian-sea-sz: {name: Norwegian Sea,
    borders: [norway, barents-sea-sz, north-atlantic-sz, north-sea-sz, soviet-convoy-sz]}
  sicilian-sea-sz: {name: Sicilian Sea,
    borders: [libya, malta, sicily, southern-italy, tunisia, central-mediterranean-sz,
      tyrrhenian-sea-sz, western-mediterranean-sz]}
  south-atlantic-sz: {name: South Atlantic,
    borders: [morocco, azores-sea-sz, central-atlantic-sz, strait-of-gibraltar-sz, uk-convoy-1-sz]}
  soviet-convoy-sz: {name: Soviet Convoy, value: 4, owner: ussr,
    borders: [barents-sea-sz, north-atlantic-sz, norwegian-sea-sz]}
  strait-of-gibraltar-sz: {name: Strait of Gibraltar,
    borders: [algeria, gibraltar, morocco, spain, spanish-morocco, azores-sea-sz, south-atlantic-sz,
      western-mediterranean-sz]}
  tyrrhenian-sea-sz: {name: Tyrrhenian Sea,
    borders: [corsica, northern-italy, sardinia, vichy-france, sicilian-sea-sz,
      western-mediterranean-sz]}
  uk-convoy-1-sz: {name: British Convoy 1, value: 3, owner: uk,
    borders: [azores-sea-sz, central-atlantic-sz, south-atlantic-sz]}
  uk-convoy-2-sz: {name: British Convoy 2, value: 3, owner: uk,
    borders: [azores-sea-sz, central-atlantic-sz]}
  uk-convoy-3-sz: {name: British Convoy 3, value: 5, owner: uk,
    borders: [azores-sea-sz, celtic-sea-sz, mid-atlantic-sz]}
  uk-convoy-4-sz: {name: British Convoy 4, value: 5, owner: uk,
    borders: [davis-strait-sz, denmark-strait-sz, halifax-sea-sz]}
  us-convoy-1-sz: {name: U.S. Convoy 1, value: 4, owner: usa,
    borders: [central-atlantic-sz, mid-atlantic-sz, us-east-coast-sz]}
  us-convoy-2-sz: {name: U.S. Convoy 2, value: 6, owner: usa,
    borders: [halifax-sea-sz, mid-atlantic-sz, us-east-coast-sz]}
  us-east-coast-sz: {name: U.S. Eastern Coast,
    borders: [eastern-usa, central-atlantic-sz, davis-strait-sz, halifax-sea-sz, mid-atlantic-sz,
      us-convoy-1-sz, us-convoy-2-sz]}
  western-mediterranean-sz: {name: Western Mediterranean,
    borders: [algeria, spain, vichy-france, sicilian-sea-sz, strait-of-gibraltar-sz,
      tyrrhenian-sea-sz]}
  white-sea-sz: {name: White Sea, borders: [archangel, karelia, barents-sea-sz]}

canals:
  bosporus: {name: Turkish Straits, between: [aegean-sea-sz, black-sea-sz], controlled_by: [turkey]}

groups:
  impassable: [eire, saudi-arabia, spain, spanish-morocco, sweden, switzerland, turkey]
  middle-east: [egypt, iran, iraq, palestine, syria, trans-jordan]
