# The Classic board (2nd edition): 70 territories, 58 sea zones, 309 borders.
# Every border is listed from both ends. Spaces that meet only at a corner do not border.
# The map wraps east-west. The printed board leaves sea zones unnamed, so those names are ours.
# `factory` marks the eight original factories, which have no limit for their first owner.
# No printed board was at hand: see docs/rules.md for the borders that rest on a reading.
name: Classic

powers:  # in turn order
  ussr: {name: U.S.S.R., adjective: Soviet, side: allies, capital: russia}
  germany: {name: Germany, adjective: German, side: axis, capital: germany}
  uk: {name: United Kingdom, adjective: British, side: allies, capital: united-kingdom}
  japan: {name: Japan, adjective: Japanese, side: axis, capital: japan}
  usa: {name: United States, adjective: American, side: allies, capital: eastern-usa}

land:
  caucasus: {name: Caucasus, value: 3, owner: ussr,
    borders: [karelia, persia, russia, turkey, ukraine, black-sea-sz, caspian-sz]}
  evenki-national-okrug: {name: Evenki National Okrug, value: 2, owner: ussr,
    borders: [novosibirsk, russia, yakut]}
  karelia: {name: Karelia S.S.R., value: 3, owner: ussr, factory: true,
    borders: [caucasus, eastern-europe, finland-norway, russia, ukraine, baltic-sz, karelia-sz]}
  kazakh: {name: Kazakh S.S.R., value: 2, owner: ussr,
    borders: [afghanistan, novosibirsk, persia, russia, sinkiang, caspian-sz]}
  novosibirsk: {name: Novosibirsk, value: 2, owner: ussr,
    borders: [evenki-national-okrug, kazakh, mongolia, russia, sinkiang, yakut]}
  russia: {name: Russia, value: 8, owner: ussr, factory: true,
    borders: [caucasus, evenki-national-okrug, karelia, kazakh, novosibirsk, caspian-sz]}
  soviet-far-east: {name: Soviet Far East, value: 2, owner: ussr,
    borders: [manchuria, yakut, soviet-far-east-sz]}
  yakut: {name: Yakut S.S.R., value: 2, owner: ussr,
    borders: [evenki-national-okrug, manchuria, mongolia, novosibirsk, soviet-far-east]}
  algeria: {name: Algeria, value: 1, owner: germany,
    borders: [french-equatorial-africa, french-west-africa, libya, west-spain-sz,
      western-mediterranean-sz]}
  eastern-europe: {name: Eastern Europe, value: 3, owner: germany,
    borders: [germany, karelia, southern-europe, ukraine, baltic-sz, black-sea-sz]}
  finland-norway: {name: Finland-Norway, value: 2, owner: germany,
    borders: [karelia, sweden, baltic-sz, north-sea-sz]}
  germany: {name: Germany, value: 10, owner: germany, factory: true,
    borders: [eastern-europe, southern-europe, switzerland, western-europe, baltic-sz]}
  libya: {name: Libya, value: 1, owner: germany,
    borders: [algeria, anglo-egypt-sudan, french-equatorial-africa, central-mediterranean-sz]}
  southern-europe: {name: Southern Europe, value: 6, owner: germany, factory: true,
    borders: [eastern-europe, germany, switzerland, western-europe, central-mediterranean-sz]}
  ukraine: {name: Ukraine S.S.R., value: 3, owner: germany,
    borders: [caucasus, eastern-europe, karelia, black-sea-sz]}
  western-europe: {name: Western Europe, value: 6, owner: germany,
    borders: [germany, southern-europe, spain, switzerland, baltic-sz, north-sea-sz, west-spain-sz,
      western-mediterranean-sz]}
  anglo-egypt-sudan: {name: Anglo-Egypt Sudan, value: 2, owner: uk,
    borders: [belgian-congo, french-equatorial-africa, italian-east-africa, kenya-rhodesia, libya,
      syria-iraq, eastern-mediterranean-sz, red-sea-sz]}
  australia: {name: Australia, value: 2, owner: uk,
    borders: [north-australia-sz, south-australia-sz, west-australia-sz]}
  belgian-congo: {name: Belgian Congo, value: 1, owner: uk,
    borders: [anglo-egypt-sudan, angola, french-equatorial-africa, kenya-rhodesia, congo-sz]}
  eastern-canada: {name: Eastern Canada, value: 3, owner: uk,
    borders: [eastern-usa, western-canada, eastern-canada-sz]}
  french-equatorial-africa: {name: French Equatorial Africa, value: 1, owner: uk,
    borders: [algeria, anglo-egypt-sudan, belgian-congo, french-west-africa, libya, congo-sz]}
  french-madagascar: {name: French Madagascar, value: 1, owner: uk,
    borders: [mozambique-sz, south-africa-sz, south-madagascar-sz, west-indian-ocean-sz]}
  french-west-africa: {name: French West Africa, value: 1, owner: uk,
    borders: [algeria, french-equatorial-africa, rio-de-oro, west-africa-sz]}
  gibraltar: {name: Gibraltar, value: 0, owner: uk,
    borders: [spain, western-mediterranean-sz]}
  india: {name: India, value: 3, owner: uk,
    borders: [afghanistan, french-indo-china-burma, persia, sinkiang, india-sz]}
  italian-east-africa: {name: Italian East Africa, value: 1, owner: uk,
    borders: [anglo-egypt-sudan, kenya-rhodesia, red-sea-sz]}
  kenya-rhodesia: {name: Kenya-Rhodesia, value: 1, owner: uk,
    borders: [anglo-egypt-sudan, angola, belgian-congo, italian-east-africa, mozambique,
      union-of-south-africa, mozambique-sz]}
  new-zealand: {name: New Zealand, value: 1, owner: uk,
    borders: [new-zealand-sz]}
  persia: {name: Persia, value: 1, owner: uk,
    borders: [afghanistan, caucasus, india, kazakh, saudi-arabia, syria-iraq, turkey, caspian-sz,
      red-sea-sz]}
  syria-iraq: {name: Syria-Iraq, value: 1, owner: uk,
    borders: [anglo-egypt-sudan, persia, saudi-arabia, turkey, eastern-mediterranean-sz,
      red-sea-sz]}
  union-of-south-africa: {name: Union of South Africa, value: 2, owner: uk,
    borders: [angola, kenya-rhodesia, mozambique, angola-sz, mozambique-sz, south-africa-sz]}
  united-kingdom: {name: United Kingdom, value: 8, owner: uk, factory: true,
    borders: [north-sea-sz]}
  western-canada: {name: Western Canada, value: 1, owner: uk,
    borders: [alaska, eastern-canada, western-usa, eastern-canada-sz, western-canada-sz,
      western-usa-sz]}
  borneo-celebes: {name: Borneo-Celebes, value: 1, owner: japan,
    borders: [borneo-sz]}
  caroline-islands: {name: Caroline Islands, value: 0, owner: japan,
    borders: [caroline-islands-sz]}
  east-indies: {name: East Indies, value: 2, owner: japan,
    borders: [east-indies-sz]}
  french-indo-china-burma: {name: French Indo-China-Burma, value: 3, owner: japan,
    borders: [china, india, kwangtung, sinkiang, indo-china-sz]}
  japan: {name: Japan, value: 8, owner: japan, factory: true,
    borders: [japan-sz]}
  kwangtung: {name: Kwangtung, value: 3, owner: japan,
    borders: [china, french-indo-china-burma, manchuria, kwangtung-sz]}
  manchuria: {name: Manchuria, value: 3, owner: japan,
    borders: [china, kwangtung, mongolia, soviet-far-east, yakut, japan-sz]}
  new-guinea: {name: New Guinea, value: 1, owner: japan,
    borders: [new-guinea-sz]}
  okinawa: {name: Okinawa, value: 1, owner: japan,
    borders: [okinawa-sz]}
  philippine-islands: {name: Philippine Islands, value: 3, owner: japan,
    borders: [philippines-sz]}
  solomon-islands: {name: Solomon Islands, value: 0, owner: japan,
    borders: [solomon-islands-sz]}
  wake-island: {name: Wake Island, value: 0, owner: japan,
    borders: [wake-island-sz]}
  alaska: {name: Alaska, value: 2, owner: usa,
    borders: [western-canada, alaska-sz, western-canada-sz]}
  brazil: {name: Brazil, value: 3, owner: usa,
    borders: [argentina-chile, peru, venezuela-colombia, north-brazil-sz, south-brazil-sz]}
  china: {name: China, value: 2, owner: usa,
    borders: [french-indo-china-burma, kwangtung, manchuria, mongolia, sinkiang]}
  eastern-usa: {name: Eastern U.S.A., value: 12, owner: usa, factory: true,
    borders: [eastern-canada, western-usa, eastern-usa-sz]}
  hawaiian-islands: {name: Hawaiian Islands, value: 1, owner: usa,
    borders: [hawaii-sz]}
  mexico: {name: Mexico, value: 2, owner: usa,
    borders: [panama, western-usa, gulf-of-mexico-sz, mexico-sz]}
  midway-island: {name: Midway Island, value: 0, owner: usa,
    borders: [midway-sz]}
  panama: {name: Panama, value: 1, owner: usa,
    borders: [mexico, venezuela-colombia, caribbean-sz, west-panama-sz]}
  sinkiang: {name: Sinkiang, value: 2, owner: usa,
    borders: [afghanistan, china, french-indo-china-burma, india, kazakh, mongolia, novosibirsk]}
  west-indies: {name: West Indies, value: 1, owner: usa,
    borders: [caribbean-sz]}
  western-usa: {name: Western U.S.A., value: 10, owner: usa, factory: true,
    borders: [eastern-usa, mexico, western-canada, gulf-of-mexico-sz, western-usa-sz]}
  afghanistan: {name: Afghanistan, value: 0,
    borders: [india, kazakh, persia, sinkiang]}
  angola: {name: Angola, value: 0,
    borders: [belgian-congo, kenya-rhodesia, union-of-south-africa, angola-sz]}
  argentina-chile: {name: Argentina-Chile, value: 0,
    borders: [brazil, peru, east-argentina-sz, peru-sz, south-argentina-sz]}
  eire: {name: Eire, value: 0,
    borders: [north-sea-sz]}
  mongolia: {name: Mongolia, value: 0,
    borders: [china, manchuria, novosibirsk, sinkiang, yakut]}
  mozambique: {name: Mozambique, value: 0,
    borders: [kenya-rhodesia, union-of-south-africa, mozambique-sz]}
  peru: {name: Peru, value: 0,
    borders: [argentina-chile, brazil, venezuela-colombia, peru-sz]}
  rio-de-oro: {name: Rio de Oro, value: 0,
    borders: [french-west-africa, west-africa-sz]}
  saudi-arabia: {name: Saudi Arabia, value: 0,
    borders: [persia, syria-iraq, red-sea-sz]}
  spain: {name: Spain, value: 0,
    borders: [gibraltar, western-europe, west-spain-sz, western-mediterranean-sz]}
  sweden: {name: Sweden, value: 0,
    borders: [finland-norway, baltic-sz]}
  switzerland: {name: Switzerland, value: 0,
    borders: [germany, southern-europe, western-europe]}
  turkey: {name: Turkey, value: 0,
    borders: [caucasus, persia, syria-iraq, black-sea-sz, eastern-mediterranean-sz]}
  venezuela-colombia: {name: Venezuela-Colombia, value: 0,
    borders: [brazil, panama, peru, caribbean-sz, west-panama-sz]}

sea:
  alaska-sz: {name: Alaska Sea Zone,
    borders: [alaska, midway-sz, north-pacific-sz, soviet-far-east-sz, western-canada-sz]}
  angola-sz: {name: Angola Sea Zone,
    borders: [angola, union-of-south-africa, antarctic-sz, congo-sz, south-africa-sz,
      south-atlantic-sz]}
  antarctic-sz: {name: Antarctic Sea Zone,
    borders: [angola-sz, south-argentina-sz, south-atlantic-sz]}
  baltic-sz: {name: Baltic Sea Zone,
    borders: [eastern-europe, finland-norway, germany, karelia, sweden, western-europe,
      north-sea-sz]}
  black-sea-sz: {name: Black Sea Zone,
    borders: [caucasus, eastern-europe, turkey, ukraine, central-mediterranean-sz,
      eastern-mediterranean-sz]}
  borneo-sz: {name: Borneo Sea Zone,
    borders: [borneo-celebes, caroline-islands-sz, east-indies-sz, indo-china-sz, new-guinea-sz,
      north-australia-sz, philippines-sz]}
  caribbean-sz: {name: Caribbean Sea Zone,
    borders: [panama, venezuela-colombia, west-indies, eastern-usa-sz, gulf-of-mexico-sz,
      north-atlantic-sz, north-brazil-sz, west-panama-sz]}
  caroline-islands-sz: {name: Caroline Islands Sea Zone,
    borders: [caroline-islands, borneo-sz, new-guinea-sz, okinawa-sz, philippines-sz,
      solomon-islands-sz, wake-island-sz]}
  caspian-sz: {name: Caspian Sea Zone,
    borders: [caucasus, kazakh, persia, russia]}
  central-mediterranean-sz: {name: Central Mediterranean Sea Zone,
    borders: [libya, southern-europe, black-sea-sz, eastern-mediterranean-sz,
      western-mediterranean-sz]}
  congo-sz: {name: Congo Sea Zone,
    borders: [belgian-congo, french-equatorial-africa, angola-sz, south-atlantic-sz,
      south-brazil-sz, west-africa-sz]}
  east-argentina-sz: {name: East Argentina Sea Zone,
    borders: [argentina-chile, south-argentina-sz, south-atlantic-sz, south-brazil-sz]}
  east-indian-ocean-sz: {name: East Indian Ocean Sea Zone,
    borders: [east-indies-sz, india-sz, south-australia-sz, south-indian-ocean-sz,
      west-australia-sz, west-indian-ocean-sz]}
  east-indies-sz: {name: East Indies Sea Zone,
    borders: [east-indies, borneo-sz, east-indian-ocean-sz, india-sz, indo-china-sz,
      north-australia-sz, west-australia-sz]}
  east-pacific-sz: {name: East Pacific Sea Zone,
    borders: [mexico-sz, new-zealand-sz, peru-sz, south-pacific-sz]}
  eastern-canada-sz: {name: Eastern Canada Sea Zone,
    borders: [eastern-canada, western-canada, eastern-usa-sz, north-atlantic-sz, north-sea-sz,
      west-spain-sz]}
  eastern-mediterranean-sz: {name: Eastern Mediterranean Sea Zone,
    borders: [anglo-egypt-sudan, syria-iraq, turkey, black-sea-sz, central-mediterranean-sz,
      red-sea-sz]}
  eastern-usa-sz: {name: Eastern U.S.A. Sea Zone,
    borders: [eastern-usa, caribbean-sz, eastern-canada-sz, gulf-of-mexico-sz, north-atlantic-sz]}
  gulf-of-mexico-sz: {name: Gulf of Mexico Sea Zone,
    borders: [mexico, western-usa, caribbean-sz, eastern-usa-sz]}
  hawaii-sz: {name: Hawaii Sea Zone,
    borders: [hawaiian-islands, mexico-sz, midway-sz, north-pacific-sz, solomon-islands-sz,
      south-pacific-sz, wake-island-sz, western-usa-sz]}
  india-sz: {name: India Sea Zone,
    borders: [india, east-indian-ocean-sz, east-indies-sz, indo-china-sz, red-sea-sz,
      west-indian-ocean-sz]}
  indo-china-sz: {name: Indo-China Sea Zone,
    borders: [french-indo-china-burma, borneo-sz, east-indies-sz, india-sz, kwangtung-sz,
      philippines-sz]}
  japan-sz: {name: Japan Sea Zone,
    borders: [japan, manchuria, kwangtung-sz, north-pacific-sz, okinawa-sz, philippines-sz,
      soviet-far-east-sz, wake-island-sz]}
  karelia-sz: {name: Karelia Sea Zone,
    borders: [karelia, north-sea-sz]}
  kwangtung-sz: {name: Kwangtung Sea Zone,
    borders: [kwangtung, indo-china-sz, japan-sz, philippines-sz]}
  mexico-sz: {name: Mexico Sea Zone,
    borders: [mexico, east-pacific-sz, hawaii-sz, south-pacific-sz, west-panama-sz, western-usa-sz]}
  midway-sz: {name: Midway Sea Zone,
    borders: [midway-island, alaska-sz, hawaii-sz, north-pacific-sz, western-canada-sz,
      western-usa-sz]}
  mozambique-sz: {name: Mozambique Sea Zone,
    borders: [french-madagascar, kenya-rhodesia, mozambique, union-of-south-africa, red-sea-sz,
      south-africa-sz, west-indian-ocean-sz]}
  new-guinea-sz: {name: New Guinea Sea Zone,
    borders: [new-guinea, borneo-sz, caroline-islands-sz, north-australia-sz, solomon-islands-sz]}
  new-zealand-sz: {name: New Zealand Sea Zone,
    borders: [new-zealand, east-pacific-sz, north-australia-sz, peru-sz, solomon-islands-sz,
      south-argentina-sz, south-australia-sz, south-pacific-sz]}
  north-atlantic-sz: {name: North Atlantic Sea Zone,
    borders: [caribbean-sz, eastern-canada-sz, eastern-usa-sz, north-brazil-sz, west-africa-sz,
      west-spain-sz]}
  north-australia-sz: {name: North Australia Sea Zone,
    borders: [australia, borneo-sz, east-indies-sz, new-guinea-sz, new-zealand-sz,
      solomon-islands-sz, south-australia-sz, west-australia-sz]}
  north-brazil-sz: {name: North Brazil Sea Zone,
    borders: [brazil, caribbean-sz, north-atlantic-sz, south-brazil-sz, west-africa-sz]}
  north-pacific-sz: {name: North Pacific Sea Zone,
    borders: [alaska-sz, hawaii-sz, japan-sz, midway-sz, soviet-far-east-sz, wake-island-sz]}
  north-sea-sz: {name: North Sea Zone,
    borders: [eire, finland-norway, united-kingdom, western-europe, baltic-sz, eastern-canada-sz,
      karelia-sz, west-spain-sz]}
  okinawa-sz: {name: Okinawa Sea Zone,
    borders: [okinawa, caroline-islands-sz, japan-sz, philippines-sz, wake-island-sz]}
  peru-sz: {name: Peru Sea Zone,
    borders: [argentina-chile, peru, east-pacific-sz, new-zealand-sz, south-argentina-sz,
      west-panama-sz]}
  philippines-sz: {name: Philippines Sea Zone,
    borders: [philippine-islands, borneo-sz, caroline-islands-sz, indo-china-sz, japan-sz,
      kwangtung-sz, okinawa-sz]}
  red-sea-sz: {name: Red Sea Zone,
    borders: [anglo-egypt-sudan, italian-east-africa, persia, saudi-arabia, syria-iraq,
      eastern-mediterranean-sz, india-sz, mozambique-sz, west-indian-ocean-sz]}
  solomon-islands-sz: {name: Solomon Islands Sea Zone,
    borders: [solomon-islands, caroline-islands-sz, hawaii-sz, new-guinea-sz, new-zealand-sz,
      north-australia-sz, south-pacific-sz, wake-island-sz]}
  south-africa-sz: {name: South Africa Sea Zone,
    borders: [french-madagascar, union-of-south-africa, angola-sz, mozambique-sz,
      south-madagascar-sz]}
  south-argentina-sz: {name: South Argentina Sea Zone,
    borders: [argentina-chile, antarctic-sz, east-argentina-sz, new-zealand-sz, peru-sz,
      south-atlantic-sz]}
  south-atlantic-sz: {name: South Atlantic Sea Zone,
    borders: [angola-sz, antarctic-sz, congo-sz, east-argentina-sz, south-argentina-sz,
      south-brazil-sz]}
  south-australia-sz: {name: South Australia Sea Zone,
    borders: [australia, east-indian-ocean-sz, new-zealand-sz, north-australia-sz,
      south-indian-ocean-sz, west-australia-sz]}
  south-brazil-sz: {name: South Brazil Sea Zone,
    borders: [brazil, congo-sz, east-argentina-sz, north-brazil-sz, south-atlantic-sz,
      west-africa-sz]}
  south-indian-ocean-sz: {name: South Indian Ocean Sea Zone,
    borders: [east-indian-ocean-sz, south-australia-sz, south-madagascar-sz, west-indian-ocean-sz]}
  south-madagascar-sz: {name: South Madagascar Sea Zone,
    borders: [french-madagascar, south-africa-sz, south-indian-ocean-sz, west-indian-ocean-sz]}
  south-pacific-sz: {name: South Pacific Sea Zone,
    borders: [east-pacific-sz, hawaii-sz, mexico-sz, new-zealand-sz, solomon-islands-sz]}
  soviet-far-east-sz: {name: Soviet Far East Sea Zone,
    borders: [soviet-far-east, alaska-sz, japan-sz, north-pacific-sz]}
  wake-island-sz: {name: Wake Island Sea Zone,
    borders: [wake-island, caroline-islands-sz, hawaii-sz, japan-sz, north-pacific-sz, okinawa-sz,
      solomon-islands-sz]}
  west-africa-sz: {name: West Africa Sea Zone,
    borders: [french-west-africa, rio-de-oro, congo-sz, north-atlantic-sz, north-brazil-sz,
      south-brazil-sz, west-spain-sz]}
  west-australia-sz: {name: West Australia Sea Zone,
    borders: [australia, east-indian-ocean-sz, east-indies-sz, north-australia-sz,
      south-australia-sz]}
  west-indian-ocean-sz: {name: West Indian Ocean Sea Zone,
    borders: [french-madagascar, east-indian-ocean-sz, india-sz, mozambique-sz, red-sea-sz,
      south-indian-ocean-sz, south-madagascar-sz]}
  west-panama-sz: {name: West Panama Sea Zone,
    borders: [panama, venezuela-colombia, caribbean-sz, mexico-sz, peru-sz]}
  west-spain-sz: {name: West Spain Sea Zone,
    borders: [algeria, spain, western-europe, eastern-canada-sz, north-atlantic-sz, north-sea-sz,
      west-africa-sz, western-mediterranean-sz]}
  western-canada-sz: {name: Western Canada Sea Zone,
    borders: [alaska, western-canada, alaska-sz, midway-sz, western-usa-sz]}
  western-mediterranean-sz: {name: Western Mediterranean Sea Zone,
    borders: [algeria, gibraltar, spain, western-europe, central-mediterranean-sz, west-spain-sz]}
  western-usa-sz: {name: Western U.S.A. Sea Zone,
    borders: [western-canada, western-usa, hawaii-sz, mexico-sz, midway-sz, western-canada-sz]}

canals:
  suez: {name: Suez Canal, between: [eastern-mediterranean-sz, red-sea-sz],
    controlled_by: [anglo-egypt-sudan, syria-iraq]}
  panama: {name: Panama Canal, between: [caribbean-sz, west-panama-sz],
    controlled_by: [panama]}
