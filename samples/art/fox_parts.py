"""The fox's palette and its fixed parts. Each part's origin is the joint by which it attaches."""

from pixels import Canvas, Pixel, Ramp, rgb, stamp

INK = rgb(0x2E1229)
FUR = Ramp(rgb(0xFFB452), rgb(0xF57F2E), rgb(0xC64A30))
CREAM = Ramp(rgb(0xFFF8E6), rgb(0xFADBB4), rgb(0xD9A598))
SOCK = Ramp(rgb(0xBE7C60), rgb(0x96544C), rgb(0x703A4E))
TEAL = Ramp(rgb(0x84F2CC), rgb(0x22BCAC), rgb(0x177A8C))
STEEL = Ramp(rgb(0xFFFFFF), rgb(0xC6DEF0), rgb(0x8496C8))
GOLD = Ramp(rgb(0xFFF4A8), rgb(0xFFD040), rgb(0xE08E28))

PALETTE = {
    "#": INK, "p": rgb(0xFF9090), "r": rgb(0xC2385A),
    **dict(zip("lod", FUR)), **dict(zip("wce", CREAM)), **dict(zip("nbB", SOCK)),
    **dict(zip("utT", TEAL)), **dict(zip("WsS", STEEL)), **dict(zip("ygG", GOLD)),
}

# Limbs on the far side of the body are one tone darker.
FAR_SIDE = {FUR.light: FUR.base, FUR.base: FUR.dark, SOCK.light: SOCK.base, SOCK.base: SOCK.dark}


def part(origin: Pixel, grid: str) -> Canvas:
    """Read a text grid in the fox's palette."""
    return stamp(grid, PALETTE, origin)


HEAD = part((10, 12), """
    ......ollllll.........
    ....ooollllllloo......
    ...doooollllllloo.....
    ...dooooooollloooo....
    ..ddoooooooooooooo....
    ..ddoooooooooooooo....
    ooodooooooooooooool...
    .woooooooooooooolllnB.
    ..wwwooooooowwwwwwwBB.
    wwwwwwppwwwwwwwwwwww..
    .ccwwwwwwwwwwwwwwwc...
    ...cccwwwwwwwwwccc....
    .....eecccccccc.......
""")

NEAR_EAR = part((3, 6), """
    .b......
    bnb.....
    bbbb....
    owwol...
    opwwol..
    oppwool.
    dppwwool
    .dpwoo..
    .ddo....
""")

FAR_EAR = part((3, 6), """
    ....b.
    ...bbb
    ..bbbB
    .oooce
    .oodce
    ooddee
    oodddd
    ..ddd.
""")

# Eyes and mouths share the head's origin.
EYES = {
    "open": part((3, 9), """
        .###....##
        w#W#...#W#
        w###...###
        wTtT...TtT
    """),
    "half": part((3, 9), """
        ..........
        .ddd...ddd
        ####...###
        wTtT...TtT
    """),
    "shut": part((3, 7), """
        #..#...#.#
        .##.....#.
    """),
    "happy": part((3, 8), """
        .##.....#.
        #..#...#.#
    """),
    "fierce": part((3, 10), """
        ##........
        .###.....#
        w#W##..###
        w###...#W#
        wTtT...TtT
    """),
}

MOUTHS = {
    "smile": part((-2, 3), """
        #.....
        .###..
    """),
    "open": part((-2, 3), """
        #####.
        .#rr#.
        ..pp..
    """),
    "set": part((-2, 3), """
        ......
        .####.
    """),
}

TORSO = part((4, 7), """
    .ooooww..
    .oooowwc.
    dooowwwwc
    dooowwwww
    dooowwwww
    dooowwwwc
    ddoocwwcc
    .ddoocce.
""")

COLLAR = part((6, 0), """
    .tttttttttt.
    .tuuuuuuutt.
    ..TTtttttTT.
    ......TTT...
""")

PAW = part((0, 0), """
    nn
    bb
""")

FEET = {
    "flat": part((1, 0), """
        bnnn
        Bbbb
    """),
    "heel": part((1, 1), """
        ..nn
        bnbb
        Bbb.
    """),
    "toe": part((1, 1), """
        bn.
        bbn
        .bb
    """),
}

_STRAIGHT_SWORD = part((1, 2), """
    ...y.........
    ...gWWWWWWW..
    gbbgssssssWW.
    ...gSSSSSSS..
    ...G.........
""")

_DIAGONAL_SWORD = part((1, 8), """
    .......WWW
    ......WWsS
    .....WWsS.
    ....WWsS..
    .y.WWsS...
    .ygWsS....
    ..ggS.....
    ..bggG....
    .b........
    g.........
""")

# Keyed by heading, in degrees anticlockwise from right; the origin is the grip.
SWORDS = {
    heading + 90 * quarter: sword.turned(quarter)
    for heading, sword in ((0, _STRAIGHT_SWORD), (45, _DIAGONAL_SWORD))
    for quarter in range(4)
}

# One twinkle, from birth to fade.
SPARKLES = (
    part((1, 1), ".g. gWg .g."),
    part((3, 3), "...g... ...y... ..yWy.. gyWWWyg ..yWy.. ...y... ...g..."),
    part((2, 2), "..g.. ..y.. gyWyg ..y.. ..g.."),
    part((1, 1), ".g. gyg .g."),
)

# One puff of dust, from dense to thin.
DUST = (
    part((2, 3), "..ww. .wwww wwwwc .ccc."),
    part((2, 3), ".ww.. wwwc. .cc.. ....."),
)
