/// Which icons stand for which SF Symbols names. The pairs are model-labelled.
enum SymbolTable {
    /// The text of a `SymbolRecipe`. A name that is not listed is spelt in the icon set's words.
    static func recipe(for name: SymbolName) -> String {
        recipes[name.text] ?? name.words.map { spellings[$0] ?? $0 }.joined(separator: "-")
    }

    static let recipes: [String: String] = Dictionary(
        uniqueKeysWithValues: pairs.flatMap { $0.utf8.split { $0 <= 0x20 } }.map { pair in
            let sides = pair.split(separator: UInt8(ascii: "=")).map { String(decoding: $0, as: UTF8.self) }
            return (sides[0], sides[1])
        })

    private static let spellings: [String: String] = [
        "xmark": "x", "checkmark": "check", "minus": "dash", "questionmark": "question",
        "exclamationmark": "exclamation", "phone": "telephone",
    ]

    /// Each is `name=recipe`. A name is written as `SymbolName` leaves it: without "fill", and "left" for "backward".
    private static let pairs: [String] = [
        // Signs and shapes
        """
        plus=plus-lg minus=dash-lg xmark=x-lg checkmark=check-lg questionmark=question-lg exclamationmark=exclamation-lg
        info=info-lg ellipsis=three-dots number=hash equal=pause/90 plusminus=plus-slash-minus curlybraces=braces
        dollarsign=currency-dollar eurosign=currency-euro sterlingsign=currency-pound yensign=currency-yen
        indianrupeesign=currency-rupee bitcoinsign=currency-bitcoin nosign=slash-circle/mirror
        checkmark.seal=patch-check checkmark.shield=shield-check lock.shield=shield-lock shield.lefthalf=shield-shaded
        shield.half=shield-shaded circle.dotted=circle-dashed circle.lefthalf=circle-half
        circle.righthalf=circle-half/mirror circle.inset=record-circle smallcircle.circle=record-circle
        largecircle.circle=record-circle circlebadge=record app.dashed=square-dashed
        questionmark.app.dashed=square-dashed+question-lg/8,8,10
        questionmark.square.dashed=square-dashed+question-lg/8,8,10 capsule=capsule-shape oval=capsule-shape
        rectangle.portrait=rectangle/90 rhombus=suit-diamond star.leadinghalf=star-half star.lefthalf=star-half
        sparkles=stars sparkle=stars target=bullseye cross=plus-lg cube.box=box-seam cube.transparent=cube
        cylinder=database cylinder.split.1x2=database line.diagonal=slash-lg separator.horizontal=hr
        """,
        // Arrows
        """
        arrow.up.arrow.down=arrow-down-up arrow.left.arrow.right=arrow-left-right
        arrow.right.arrow.left=arrow-left-right arrow.swap=arrow-down-up arrow.triangle.swap=arrow-down-up
        arrow.left.and.right=arrow-across arrow.up.and.down=arrow-across/90 arrow.2.circlepath=arrow-repeat
        arrow.triangle.2.circlepath=arrow-repeat arrow.trianglehead.2.clockwise=arrow-repeat
        arrow.trianglehead.2.clockwise.rotate.90=arrow-repeat arrow.circlepath=arrow-counterclockwise
        arrow.2.squarepath=repeat arrow.3.trianglepath=recycle arrow.triangle.branch=arrow-branch
        arrow.branch=arrow-branch arrow.uturn.left=arrow-uturn arrow.uturn.right=arrow-uturn/mirror
        arrow.uturn.up=arrow-uturn/90 arrow.uturn.down=arrow-uturn/270 arrow.turn.down.left=arrow-return-left
        arrow.turn.down.right=arrow-return-right arrow.turn.up.left=arrow-90deg-left
        arrow.turn.up.right=arrow-90deg-right return=arrow-return-left arrow.up.to.line=arrow-bar-up
        arrow.down.to.line=download arrow.left.to.line=arrow-bar-left arrow.right.to.line=arrow-bar-right
        arrow.up.left.and.arrow.down.right=arrows-angle-expand/mirror
        arrow.down.right.and.arrow.up.left=arrows-angle-contract/mirror
        arrow.up.and.down.and.arrow.left.and.right=arrows-move arrowshape.left=arrowshape
        arrowshape.right=arrowshape/mirror arrowshape.up=arrowshape/90 arrowshape.down=arrowshape/270
        arrowshape.turn.up.left=reply arrowshape.turn.up.left.2=reply-all arrowshape.turn.up.right=reply/mirror
        arrowtriangle.up=caret-up arrowtriangle.down=caret-down arrowtriangle.left=caret-left
        arrowtriangle.right=caret-right arrowtriangle.right.and.line.vertical.and.arrowtriangle.left=symmetry-vertical
        chevron.up.chevron.down=chevron-expand chevron.left.2=chevron-double-left chevron.right.2=chevron-double-right
        chevron.up.2=chevron-double-up chevron.down.2=chevron-double-down
        chevron.left.forwardslash.chevron.right=code-slash chevron.left.slash.chevron.right=code-slash
        gobackward=goforward/mirror memories=goforward/mirror rotate.left=arrow-counterclockwise
        rotate.right=arrow-clockwise square.and.arrow.up=box-arrow-up square.and.arrow.down=box-arrow-in-down
        square.and.arrow.up.on.square=box-arrow-up rectangle.portrait.and.arrow.right=box-arrow-right
        rectangle.expand.vertical=arrows-expand rectangle.compress.vertical=arrows-collapse
        """,
        // Documents and editing
        """
        doc=file-earmark doc.text=file-earmark-text doc.plaintext=file-text doc.richtext=file-earmark-richtext
        doc.zipper=file-earmark-zip doc.on.doc=files doc.on.clipboard=clipboard/6,7,14+file-earmark/11,10.5,11
        doc.text.magnifyingglass=file-earmark-text+search/12,12,8 text.page=file-text text.doc=file-earmark-text
        applescript=file-earmark-code note=sticky note.text=card-text text.pad.header=card-heading
        list.clipboard=clipboard+list/8,9,8 list.bullet.clipboard=clipboard+list-ul/8,9,7
        pencil.and.list.clipboard=clipboard+pencil/11.5,11.5,9 archivebox=archive tray=inbox tray.full=inbox
        tray.2=inboxes tray.and.arrow.down=inbox/8,10,14+arrow-down/8,4,9 tray.and.arrow.up=inbox/8,10,14+arrow-up/8,4,9
        book.closed=journal text.book.closed=journal-text books.vertical=journals square.and.pencil=pencil-square
        pencil.line=pencil pencil.tip=vector-pen highlighter=pen signature=scribble scribble.variable=scribble
        paintbrush=brush paintbrush.pointed=brush paintpalette=palette crop=crop/7.1,7.1,14 ruler=rulers
        wand.and.stars=magic wand.and.rays=magic textformat=type textformat.size=type textformat.abc=type
        textformat.123=123 character=fonts bold=type-bold italic=type-italic underline=type-underline
        strikethrough=type-strikethrough paragraphsign=paragraph quote.opening=quote quote.closing=quote/180
        placeholdertext=body-text text=text-left text.alignleft=text-left text.aligncenter=text-center
        text.alignright=text-right text.justify=justify text.alignjustify=justify text.quote=blockquote-left
        text.cursor=cursor-text increase.indent=text-indent-left decrease.indent=text-indent-right list.bullet=list-ul
        list.dash=list-ul list.number=list-ol list.star=list-stars list.bullet.indent=list-nested
        list.bullet.rectangle=card-list list.bullet.below.rectangle=view-list list.dash.header.rectangle=card-heading
        checklist=list-check line.3.horizontal=list line.horizontal.3=list line.3.horizontal.decrease=filter
        line.horizontal.3.decrease=filter align.horizontal.left=align-start align.horizontal.center=align-center
        align.horizontal.right=align-end align.vertical.top=align-top align.vertical.center=align-middle
        align.vertical.bottom=align-bottom delete.left=backspace delete.right=backspace-reverse clear=x-square
        link=link-45deg magnifyingglass=search plus.magnifyingglass=zoom-in minus.magnifyingglass=zoom-out
        """,
        // Windows and layout
        """
        macwindow=window uiwindow=window macwindow.on.rectangle=window-stack
        text.and.command.macwindow=window+command/12,12,8 menubar.rectangle=window-fullscreen
        menubar.arrow.up.rectangle=window+arrow-up/8,9.7,6 dock.rectangle=window-dock sidebar.left=layout-sidebar
        sidebar.right=layout-sidebar-reverse rectangle.split.2x1=layout-split rectangle.split.3x1=layout-three-columns
        rectangle.split.3x3=grid-3x3 tablecells=table square.grid.2x2=grid rectangle.grid.2x2=grid
        circle.grid.2x2=ui-radios-grid square.grid.3x3=grid-3x3-gap circle.grid.3x3=grid-3x3-gap
        square.grid.3x2=grid-3x2-gap rectangle.grid.3x2=grid-3x2-gap rectangle.grid.1x2=view-stacked
        rectangle.3.offgrid=columns-gap rectangle.3.group=columns-gap
        square.on.square=square/5.7,5.7,11+square/10.3,10.3,11
        plus.square.on.square=square/5.7,5.7,11+plus-square/10.3,10.3,11
        rectangle.on.rectangle=rectangle/6,6,12+rectangle/10,10,12
        rectangle.on.rectangle.angled=rectangle/350/6.5,6.3,12+rectangle/10,10,12 rectangle.stack=collection
        square.stack=collection square.stack.3d.up=layers square.stack.3d.down.right=layers square.2.layers.3d=layers
        square.3.layers.3d=stack aspectratio=aspect-ratio slider.horizontal.3=sliders slider.vertical.3=sliders/90
        switch.2=toggles button.programmable=record-circle m4.button.horizontal=capsule-shape cursorarrow=cursor/mirror
        pointer.arrow=cursor/mirror pointer.arrow.click.2=cursor/mirror gear.2=gear/5.7,5.7,11+gear/11.7,11.7,8.5
        apple.terminal=terminal
        """,
        // People and messages
        """
        person.2=people person.3=person/3.3,7.7,9+person/12.7,7.7,9+person/8,8.5,12 person.text.rectangle=person-vcard
        figure=universal-access figure.stand=universal-access figure.walk=universal-access
        accessibility=universal-access-circle face.smiling=emoji-smile smiley=emoji-smile face.dashed=emoji-neutral
        touchid=fingerprint faceid=person-bounding-box hand.raised=hand hand.wave=hand/330 hand.tap=hand-index-thumb
        hand.point.up=hand-index hand.point.up.left=hand-index/330 hand.point.left=hand-index/270
        hand.point.right=hand-index/90 hand.thumbsup=hand-thumbs-up hand.thumbsdown=hand-thumbs-down message=chat
        bubble=chat-left bubble.left=chat-left bubble.right=chat-right text.bubble=chat-left-text
        quote.bubble=chat-left-quote captions.bubble=chat-left-text ellipsis.bubble=chat-left-dots
        bubble.left.and.bubble.right=chat-left/5.7,5.7,11+chat-right/10.5,11,10 paperplane=send mail=envelope
        phone=telephone phone.down=telephone/135/8,8,13 phone.arrow.up.right=telephone-outbound
        phone.arrow.down.left=telephone-inbound video=camera-video
        """,
        // Media
        """
        play=play/8,8,22 pause=pause/8,8,22 stop=stop/8,8,21 forward=fast-forward backward=rewind forward.end=skip-end
        backward.end=skip-start forward.end.alt=skip-forward backward.end.alt=skip-backward playpause=skip-end
        play.rectangle=play-btn speaker=volume-off speaker.1=volume-down speaker.2=volume-up speaker.3=volume-up
        speaker.wave.1=volume-down speaker.wave.2=volume-up speaker.wave.3=volume-up speaker.slash=volume-mute
        hifispeaker=speaker microphone=mic music.mic=mic/45 music.quarternote.3=music-note-beamed waveform=soundwave
        waveform.path.ecg=activity photo=image photo.on.rectangle=images photo.on.rectangle.angled=images
        photo.stack=images camera.on.rectangle=rectangle/6,6,12+camera/10,10,12 airplayvideo=cast radio=boombox
        gamecontroller=controller qrcode=qr-code qrcode.viewfinder=qr-code-scan barcode=upc barcode.viewfinder=upc-scan
        """,
        // Devices and networks
        """
        desktopcomputer=display laptopcomputer=laptop macbook=laptop iphone=phone ipad=tablet ipod=music-player
        applewatch=smartwatch appletv=tv visionpro=headset-vr airpods=earbuds applelogo=apple apple.logo=apple
        computermouse=mouse memorychip=memory externaldrive=hdd internaldrive=device-hdd opticaldisc=disc
        opticaldiscdrive=disc server.rack=hdd-rack sdcard=sd-card simcard=sim powerplug=plug cable.connector=usb-plug
        battery.0=battery battery.25=battery-half battery.50=battery-half battery.75=battery-full
        battery.100=battery-full battery.0percent=battery battery.25percent=battery-half battery.50percent=battery-half
        battery.75percent=battery-full battery.100percent=battery-full battery.100.bolt=battery-charging
        battery.100percent.bolt=battery-charging network=globe2 safari=compass wifi.slash=wifi-off
        wifi.exclamationmark=wifi+exclamation-circle-fill/12.2,12.2,7.5 wifi.router=router cellularbars=reception-4
        antenna.radiowaves.left.and.right=broadcast-pin dot.radiowaves.left.and.right=broadcast
        point.3.connected.trianglepath.dotted=diagram-3 cloud.and.arrow.down=cloud-download
        cloud.and.arrow.up=cloud-upload key.radiowaves.right=key lock.open=unlock
        """,
        // Time, weather and places
        """
        calendar=calendar3 timer=stopwatch clock.arrow.circlepath=clock-history clock.arrow.2.circlepath=clock-history
        hourglass.tophalf=hourglass-top hourglass.bottomhalf=hourglass-bottom gauge=speedometer2 sun.max=sun
        sun.min=brightness-low moon.zzz=moon-stars cloud.bolt=cloud-lightning cloud.bolt.rain=cloud-lightning-rain
        cloud.heavyrain=cloud-rain-heavy smoke=clouds snowflake=snow humidity=moisture
        thermometer.medium=thermometer-half thermometer.snowflake=thermometer-snow bolt=lightning-charge flame=fire
        drop=droplet water.waves=water location=cursor location.north=cursor/315 mappin.and.ellipse=geo
        building.2=buildings building.columns=bank storefront=shop car=car-front bus=bus-front tram=train-front
        box.truck=truck truck.box=truck fuelpump=fuel-pump airplane=airplane-fill/90 airplane.departure=airplane-fill/60
        airplane.arrival=airplane-fill/120 signpost.right=signpost signpost.left=signpost/mirror
        """,
        // Things
        """
        shippingbox=box-seam creditcard=credit-card banknote=cash wallet.pass=wallet2 suitcase=briefcase case=briefcase
        graduationcap=mortarboard rosette=award medal=award lifepreserver=life-preserver mug=cup cup.and.saucer=cup-hot
        wrench.and.screwdriver=tools puzzlepiece=puzzle puzzlepiece.extension=puzzle ant=bug ladybug=bug
        testtube.2=test-tubes pills=capsule-pill pill=capsule bandage=bandaid cross.case=hospital
        heart.text.square=postcard-heart lamp.table=lamp dice=dice-5 die.face.1=dice-1 die.face.2=dice-2
        die.face.3=dice-3 die.face.4=dice-4 die.face.5=dice-5 die.face.6=dice-6 chart.bar=bar-chart
        chart.bar.xaxis=bar-chart-line chart.pie=pie-chart chart.xyaxis.line=graph-up
        chart.line.uptrend.xyaxis=graph-up-arrow chart.line.downtrend.xyaxis=graph-down-arrow
        """,
    ]
}
