# The 30 slots of MultiWOZ 2.1 (Budzianowski et al. 2018, Eric et al. 2020; MIT licence).
# The lists hold labels of the train split alone. Times are text, since they are scored as they are worded.
services:
  attraction:
    description: find something to see or do in Cambridge
    slots:
      area:
        description: part of town where the attraction is
        values: [centre, north, south, east, west]
      name:
        description: name of the attraction
        values: [abbey pool, abbey pool and astroturf, abbey pool and astroturf pitch, adc, adc theatre,
          all saints church, ballare, boat, botanic gardens, broughton house gallery, byard art, cafe jello gallery,
          cafe uno, camboats, cambridge, cambridge and country folk museum, cambridge and county folk museum,
          cambridge arts theatre, cambridge artworks, cambridge book and print gallery, cambridge botanic gardens,
          cambridge contemporary art, cambridge contemporary art museum, cambridge museum of technology,
          cambridge punter, cambridge temporary art, cambridge university botanic gardens, castle galleries,
          cherry hinton hall, cherry hinton hall and grounds, cherry hinton village centre, cherry hinton water play,
          cherry hinton water play park, christ college, churchill, churchills college, cinema cinema, cineworld cinema,
          clare college, clare hall, club salsa, college, contemporary art museum, corpus christi, county folk museum,
          downing college, emmanuel college, fitzwilliam museum, funky fun house, gallery, gallery at 12 a high street,
          gonville and caius college, great saint marys church, history of science museum, holy trinity church,
          home from home, hughes hall, jesus college, jesus green, jesus green outdoor pool, kambar, kettles yard,
          king hedges learner pool, kings college, kings hedges learner pool, kohinoor, lammas land park,
          little saint marys church, lynne strover gallery, magdalene college, man on the moon, milton country park,
          mumford theatre, museum, museum of archaeology, museum of archaeology and anthropology,
          museum of classical archaeology, nusha, old schools, older churches, parkside pools, pembroke college,
          peoples portraits exhibition, peoples portraits exhibition at girton college, place, primavera, queens,
          queens college, regency gallery, riverboat georgina, ruskin gallery, saint barnabas press gallery,
          saint catharines college, saint johns college, salsa, scott polar museum, scudamore, scudamores punting co,
          sheeps green, sheeps green and lammas land park fen causeway, sidney sussex college, soul tree nightclub,
          soultree, tenpin, thanh, the cambridge corn exchange, the fez club, the junction, the man on the moon,
          the place, the wandlebury, trinity college, trinity street college, vue cinema, wandlebury country park,
          whale of a time, whipple museum of the history of science, williams art and antiques]
      type:
        description: kind of attraction
        values: [architecture, boat, boating, camboats, church, churchills college, cinema, college, concert hall,
          entertainment, multiple sports, museum, museum kettles yard, nightclub, park, special, swimming pool, theatre]
  hotel:
    description: find and book somewhere to stay
    slots:
      area:
        description: part of town where the hotel is
        values: [centre, north, south, east, west]
      book_day:
        description: day of the week on which the stay begins
        values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
      book_people:
        description: number of guests staying
        values: [1, 2, 3, 4, 5, 6, 7, 8]
      book_stay:
        description: number of nights to stay
        values: [1, 2, 3, 4, 5, 6, 7, 8]
      internet:
        description: whether the hotel has free wifi
        type: boolean
      name:
        description: name of the hotel
        values: [a and b guest house, acorn guest house, alesbray lodge guest house, alexander bed and breakfast,
          allenbell, alpha milton guest house, anatolia, arbury lodge guest house, archway house, ashley hotel,
          autumn house, avalon, aylesbray lodge guest house, belfy hotel, bridge guest house, cambridge belfry,
          carolina bed and breakfast, cherr, city centre north bed and breakfast, cityroomz, el shaddia guest house,
          express by holiday inn cambridge, finches bed and breakfast, gonville hotel, hamilton lodge, hobsons house,
          holiday inn, home from home, huntingdon marriott hotel, kirkwood, kirkwood house, lensfield hotel,
          leverton house, limehouse, lovell lodge, marriot hotel, no, north bed and breakfast, rosas bed and breakfast,
          sleeperz, sou, the acorn guest house, the cambridge belfry, university arms hotel, warkworth house,
          worth house, yes]
      parking:
        description: whether the hotel has free parking
        type: boolean
      price_range:
        description: how expensive the hotel is
        values: [cheap, moderate, expensive]
      stars:
        description: star rating of the hotel
        values: [0, 1, 2, 3, 4, 5]
      type:
        description: kind of place to stay
        values: [hotel, guest house]
  restaurant:
    description: find a restaurant and book a table
    slots:
      area:
        description: part of town where the restaurant is
        values: [centre, north, south, east, west]
      book_day:
        description: day of the week of the table booking
        values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
      book_people:
        description: number of people at the table
        values: [1, 2, 3, 4, 5, 6, 7, 8]
      book_time:
        description: time of the table booking
        type: text
      food:
        description: kind of food that the restaurant serves
        values: [afghan, african, afternoon tea, american, asian, asian oriental, australian, austrian, barbeque,
          barbequemodern european, basque, belgian, bistro, brazilian, british, canapes, cantonese, caribbean,
          caribbeanindian, catalan, chinese, christmas, corsica, creative, crossover, cuban, danish, dojo noodle bar,
          eastern european, english, eritrean, european, french, fusion, gastropub, german, greek, halal, hungarian,
          indian, indonesian, international, irish, italian, jamaican, jamaicanchinese, japanese, korean, kosher,
          latin american, lebanese, light bites, malaysian, mediterranean, mexican, middle eastern, modern american,
          modern eclectic, modern european, modern global, molecular gastronomy, moroccan, new zealand, north african,
          north american, north americanindian, north indian, northern european, panasian, persian, polish, polynesian,
          portuguese, romanian, russian, scandinavian, scottish, seafood, singaporean, south african, south indian,
          spanish, sri lankan, steakhouse, sushi, swedish, swiss, thai, thai and chinese, the americas, traditional,
          traditional american, turkish, tuscan, unusual, vegetarian, venetian, vietnamese, welsh, world]
      name:
        description: name of the restaurant
        values: [17, 2 two, 2 two and cote, 4 kings parade city centre, ali baba, alimentum, anatolia,
          anatolia and efes restaurant, ask, autumn house, backstreet bistro, bangkok city, bedouin, binh,
          bloomsbury restaurant, cafe uno, cambridge chop house, cambridge lodge restaurant, charlie chan, chiquito,
          chiquito restaurant bar, city stop restaurant, clowns cafe, cocum, copper kettle, cote, cotto,
          cow pizza kitchen and bar, curry garden, curry king, curry prince, curry queen, da vinci pizzeria,
          darrys cookhouse and wine shop, de luca cucina and bar, dojo noodle bar, don pasquale pizzeria, efes,
          efes restaurant, el shaddia guest house, eraina, eraina and michaelhouse cafe, european,
          fitzbillies restaurant, frankie and bennys, funky, galleria, gardenia, golden curry, golden house, golden wok,
          good luck, gourmet burger kitchen, gourmet formal kitchen, graffiti, grafton hotel, grafton hotel restaurant,
          hakka, hk fusion, hotel du vin and bistro, hotpot, india house, india west, j restaurant, jinling noodle bar,
          kitchen and bar, kohinoor, kymmoy, la margherita, la mimosa, la raza, la tasca, lan hong house, limehouse,
          little seoul, loch fyne, lucky star, mahal, mahal of cambridge, maharajah tandoori restaurant, meghna,
          meze bar, meze bar restaurant, michaelhouse cafe, midsummer house restaurant, missing sock,
          molecular gastronomy, nandos, nandos city centre, nil, nirala, no, oak bistro, panahar, parkside pools,
          peking restaurant, pipasha restaurant, pizza express, pizza hut, pizza hut cherry hinton,
          pizza hut city centre, pizza hut fenditton, prezzo, primavera, rajmahal, restaurant 17, restaurant 2 two,
          restaurant 22, restaurant alimentum, rice boat, rice house, river bar steakhouse and grill,
          riverside brasserie, royal spice, royal standard, saffron brasserie, saigon city, saint johns chop house,
          sala thong, sesame restaurant and bar, shanghai, shanghai family restaurant, shiraz, sitar, sitar tandoori,
          slug and lettuce, south, stazione restaurant and coffee bar, taj tandoori, tandoori, tandoori palace,
          tang chinese, thanh binh, the cow pizza kitchen and bar, the gandhi, the gardenia, the grafton hotel,
          the hotpot, the lucky star, the maharajah tandoor, the missing sock, the oak bistro, "the peking restaurant:",
          the river bar steakhouse and grill, the slug and lettuce, the varsity restaurant, travellers rest,
          ugly duckling, wagamama, wise buddha, yippee noodle bar, yu garden, zizzi cambridge]
      price_range:
        description: how expensive the restaurant is
        values: [cheap, moderate, expensive]
  taxi:
    description: book a taxi across town
    slots:
      arrive_by:
        description: latest time for the taxi to arrive at the destination
        type: text
      departure:
        description: place where the taxi picks the caller up
        values: [172 chestertown road, 4455 woodbridge road, a and b guest house, abbey pool and astroturf pitch,
          acorn guest house, adc theatre, addenbrookes hospital, alexander bed and breakfast, ali baba,
          all saints church, allenbell, alpha milton guest house, alyesbray lodge hotel, anatolia,
          arbury lodge guest house, archway house, ashley hotel, ask, autumn house, avalon, aylesbray lodge guest house,
          backstreet bistro, ballare, bangkok city, bedouin, birmingham new street train station,
          bishops stortford train station, bloomsbury restaurant, bridge guest house, broughton house gallery,
          broxbourne train station, byard art, cafe jello gallery, cafe uno, camboats, cambridge,
          cambridge and county folk museum, cambridge arts theatre, cambridge artworks, cambridge belfry,
          cambridge book and print gallery, cambridge chop house, cambridge contemporary art,
          cambridge lodge restaurant, cambridge museum of technology, cambridge punter, cambridge towninfo centre,
          cambridge train station, cambridge university botanic gardens, carolina bed and breakfast, castle galleries,
          charlie chan, cherry hinton hall and grounds, cherry hinton village center, cherry hinton village centre,
          cherry hinton water play, chiquito restaurant bar, christ college, churchills college, cineworld cinema,
          citiroomz, city centre north bed and breakfast, city stop restaurant, cityroomz, clair hall, clare college,
          clare hall, clowns cafe, club salsa, cocum, copper kettle, corpus christi, cote, cow pizza kitchen and bar,
          curry garden, curry king, curry prince, curry queen, da vinci pizzeria, darrys cookhouse and wine shop,
          de luca cucina and bar, dojo noodle bar, don pasquale pizzeria, downing college, downing street,
          el shaddia guest house, ely, ely train station, emmanuel college, eraina, express by holiday inn cambridge,
          finches bed and breakfast, fitzbillies restaurant, fitzwilliam museum, frankie and bennys, funky fun house,
          galleria, gallery at 12 a high street, girton college, golden curry, golden house, golden wok,
          gonville and caius college, gonville hotel, good luck, gourmet burger kitchen, graffiti,
          grafton hotel restaurant, great saint marys church, hakka, hamilton lodge, hobsons house, holy trinity church,
          home from home, hotel, hotel du vin and bistro, hughes hall, huntingdon marriott hotel, india house,
          j restaurant, jesus college, jesus green outdoor pool, jinling noodle bar, junction theatre, kambar,
          kettles yard, kings college, kings hedges learner pool, kings lynn train station, kirkwood house, kohinoor,
          kymmoy, la margherita, la mimosa, la raza, la tasca, lan hong house, lensfield hotel, leverton house,
          limehouse, little saint marys church, little seoul, loch fyne, london kings cross train station,
          london liverpool street, london liverpool street train station, lovell lodge, lynne strover gallery,
          magdalene college, mahal of cambridge, maharajah tandoori restaurant, meghna, meze bar, michaelhouse cafe,
          milton country park, mumford theatre, museum, museum of archaeology and anthropology,
          museum of classical archaeology, nandos, nandos city centre, nirala, nstaot mentioned, nusha, old schools,
          panahar, parkside police station, parkside pools, peking restaurant, pembroke college,
          peoples portraits exhibition at girton college, peterborough train station, pizza express,
          pizza hut cherry hinton, pizza hut city centre, pizza hut fenditton, prezzo, primavera, queens college,
          rajmahal, restaurant 17, restaurant 2 two, restaurant alimentum, rice boat, rice house, riverboat georgina,
          riverside brasserie, rosas bed and breakfast, royal spice, royal standard, ruskin gallery, saffron brasserie,
          saigon city, saint barnabas press gallery, saint catharines college, saint johns chop house,
          saint johns college, sala thong, scott polar museum, scudamores punting co, sesame restaurant and bar,
          sheeps green and lammas land park, sheeps green and lammas land park fen causeway, shiraz,
          sidney sussex college, sitar tandoori, soul tree nightclub, st johns college,
          stazione restaurant and coffee bar, stevenage train station, taj tandoori, tandoori palace, tang chinese,
          tenpin, thanh binh, the cambridge corn exchange, the fez club, the gandhi, the gardenia, the junction,
          the lucky star, the man on the moon, the missing sock, the oak bistro, the place,
          the river bar steakhouse and grill, the varsity restaurant, travellers rest, trinity college, ugly duckling,
          university arms hotel, vue cinema, wagamama, wandlebury country park, warkworth house, whale of a time,
          whipple museum of the history of science, williams art and antiques, worth house, yippee noodle bar,
          yu garden]
      destination:
        description: place that the taxi goes to
        values: [a and b guest house, abbey pool and astroturf pitch, acorn guest house, adc theatre,
          alexander bed and breakfast, ali baba, all saints church, allenbell, alpha milton guest house, anatolia,
          arbury lodge guest house, archway house, ashley hotel, ask, attraction, autumn house, avalon,
          aylesbray lodge guest house, backstreet bistro, ballare, bangkok city, bedouin,
          birmingham new street train station, bishops stortford train station, bloomsbury restaurant,
          bridge guest house, broughton house gallery, broxbourne train station, byard art, cafe jello gallery,
          cafe uno, camboats, cambridge, cambridge and county folk museum, cambridge arts theatre, cambridge artworks,
          cambridge belfry, cambridge book and print gallery, cambridge chop house, cambridge contemporary art,
          cambridge county fair next to the city tourist museum, cambridge lodge restaurant,
          cambridge museum of technology, cambridge punter, cambridge road church of christ, cambridge train station,
          cambridge university botanic gardens, carolina bed and breakfast, castle galleries, charlie chan,
          cherry hinton hall and grounds, cherry hinton village centre, cherry hinton water play,
          chiquito restaurant bar, christ college, churchills college, cineworld cinema,
          city centre north bed and breakfast, city stop restaurant, cityroomz, clare college, clare hall, clowns cafe,
          club salsa, cocum, copper kettle, corpus christi, cote, cotto, cow pizza kitchen and bar, curry garden,
          curry king, curry prince, da vinci pizzeria, darrys cookhouse and wine shop, de luca cucina and bar,
          dojo noodle bar, don pasquale pizzeria, downing college, efes restaurant, el shaddia guest house,
          ely train station, emmanuel college, eraina, express by holiday inn cambridge, finches bed and breakfast,
          finders corner newmarket road, fitzbillies restaurant, fitzwilliam museum, frankie and bennys,
          funky fun house, galleria, gallery at 12 a high street, golden curry, golden house, golden wok,
          gonville and caius college, gonville hotel, good luck, gourmet burger kitchen, graffiti,
          grafton hotel restaurant, great saint marys church, hakka, hamilton lodge, hk fusion, hobsons house,
          holy trinity church, home from home, hotel du vin and bistro, hughes hall, huntingdon marriott hotel,
          ian hong, india house, j restaurant, jesus college, jesus green outdoor pool, jinling noodle bar, kambar,
          kettles yard, kings college, kings hedges learner pool, kirkwood house, kohinoor, kymmoy, la margherita,
          la mimosa, la raza, la tasca, lan hong house, leicester train station, lensfield hotel, limehouse,
          little saint marys church, little seoul, loch fyne, london kings cross train station,
          london liverpool street train station, lovell lodge, lynne strover gallery, magdalene college,
          mahal of cambridge, maharajah tandoori restaurant, meghna, meze bar, michaelhouse cafe,
          midsummer house restaurant, milton country park, mumford theatre, museum of archaeology and anthropology,
          museum of classical archaeology, nandos, nandos city centre, nil, nirala, norwich train station, nusha,
          old schools, panahar, parkside police station, parkside pools, peking restaurant, pembroke college,
          peoples portraits exhibition at girton college, pipasha restaurant, pizza express, pizza hut cherry hinton,
          pizza hut city centre, pizza hut fenditton, prezzo, primavera, queens college, rajmahal, regency gallery,
          restaurant 17, restaurant 2 two, restaurant alimentum, rice boat, rice house, riverboat georgina,
          riverside brasserie, rosas bed and breakfast, royal spice, royal standard, ruskin gallery, saffron brasserie,
          saigon city, saint barnabas, saint barnabas press gallery, saint catharines college, saint johns chop house,
          saint johns college, sala thong, scott polar museum, scudamores punting co, sesame restaurant and bar,
          shanghai family restaurant, sheeps green and lammas land park fen causeway, shiraz, sidney sussex college,
          sitar tandoori, soul tree nightclub, st johns chop house, stansted airport train station, station road,
          stazione restaurant and coffee bar, stevenage train station, taj tandoori, tall monument, tandoori palace,
          tang chinese, tenpin, thanh binh, the cambridge corn exchange, the fez club, the gandhi, the gardenia,
          the hotpot, the junction, the lucky star, the man on the moon, the missing sock, the oak bistro, the place,
          the regent street city center, the river bar steakhouse and grill, the slug and lettuce,
          the varsity restaurant, travellers rest, trinity college, ugly duckling, university arms hotel, vue cinema,
          wagamama, wandlebury country park, wankworth hotel, warkworth house, whale of a time,
          whipple museum of the history of science, williams art and antiques, worth house, yippee noodle bar,
          yu garden, zizzi cambridge]
      leave_at:
        description: time at which the taxi picks the caller up
        type: text
  train:
    description: find a train and buy tickets
    slots:
      arrive_by:
        description: latest time for the train to arrive
        type: text
      book_people:
        description: number of train tickets
        values: [1, 2, 3, 4, 5, 6, 7, 8, 10, 15]
      day:
        description: day of the week of the train journey
        values: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
      departure:
        description: station that the train leaves from
        values: [birmingham new street, bishops stortford, brookshite, broxbourne, cambridge, city hall, east london,
          ely, huntingdon, kings lynn, leicester, liverpool, london, london kings cross, london liverpool,
          london liverpool street, norwich, peterborough, stansted airport, stevenage]
      destination:
        description: station that the train goes to
        values: [birmingham new street, bishops stortford, bournemouth, broxbourne, cambridge, centre, ely, kings lynn,
          leicester, liverpool, liverpool street, london, london kings cross, london liverpool street, norway, norwich,
          peterborough, stansted airport, stevenage]
      leave_at:
        description: earliest time for the train to leave
        type: text
