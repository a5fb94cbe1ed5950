"""The mage and the people of Wick."""

from kit.picture import Picture, grid
from kit.sheet import DIRECTIONS, Sheet
from sprites.figure import Figure, walking_sheet
from sprites.hero import FEET, add_common_moves, staged

MAGE = Figure(
    {
        "down": """
        ........QQP... .......QRQPP.. ......QRQP.Py. .....QRQQP.... .....QRQQP.... ....QRQQQPP... ....yyzyyyo...
        .QRRQQQQQQQPP. QQQQQQQQQQPPPP .PP4w44w444PP. .w4wsw4ss4s43. .w4sksssskst3. .w4sksssskss3. .w4RssssssR43.
        .w4.tssvst.43.""",
        "right": """
        ..PQQ......... .PPQRQ........ yP.PQRQ....... ....PQRQ...... ....PQRQQ..... ...PPQQRQQ.... ...oyyyyzy....
        .PPQQQQQQRRQ.. PPPPQQQQQQQQQQ .PP44w44w4wPP. .34w4w4ssws... .34w44sssksss. 344w4tsssksss. 34w44tssRsss..
        34.43.tssst...""",
        "up": """
        ...QQP........ ..QRQPP....... .yQ.QRQP...... .....QRQP..... .....QRQQP.... ....QRQQQPP... ....yyyyyyo...
        .QRRQQQQQQQPP. QQQQQQQQQQPPPP .PPPPPPPPPPPP. .w44444444443. .w4ww4w44w443. .w4ww4w44w443. .w44w4w4w4433.
        ..w34434434.3.""",
    },
    "KPQcjymn",
    robed=True,
    headroom=4,
)
ELDER = Figure(
    {
        "down": """
        ....ssssss.... ...sswwssst... ..ssswssssst.. .wssssssssst4. wwswwwsswwwt44 w4sskssssktt43 .tssksttskstt.
        ..wwwwttwww4.. ..ww4wwww4w4.. ...wwwmmww4... ....wwwww4....""",
        "right": """
        ....sssss..... ...ssswwsss... ..tssswsssss.. .4wtssssssss.. 44wwtssswwww.. 34wwtssssksss. .34tstsssksst.
        ..3twwsswwww.. ....4wwww4ww.. .....4wwwwm... .......4wwww..""",
        "up": """
        ....ssssss.... ...sswwssst... ..ssswssssst.. .wssssssssst4. wwwsssssstt444 wwwwtsstt44443 .wwwwwwww4443.
        ..w4ww4w4443.. ...4444443.... ....tttttt....""",
    },
    "defnoqmn",
    robed=True,
    short=1,
)
SHOPKEEPER = Figure(
    {
        "down": """
        .....nooon.... ....nopoonm... ...vvvvvvvu... ..vwvvvwvvvu.. .vvvvwvvvwvuu. .noonnmnoonnm. .nonsssssssnm.
        .nnsksssskstm. .tsskssssksst. .ytRssssssRty. ...tssvvsst...""",
        "right": """
        .noon......... nopoon........ nonvvvvvv..... .nvvwvvvwvv... .uvvvvwvvvvv.. vunnoonnoonn.. u.nnonnssssn..
        ..mnnssssksss. ..mntssssksss. ...mytssRssv.. .....ttssst...""",
        "up": """
        .....nooon.... ....nopoonm... ...vnooonmu... ..vwvnnnmvvu.. .vvvvwvvvwvuu. .nuvvvuuvvuum. .nonnvvvunnnm.
        .nnonvnnunnmm. .tnnonnnnnmmt. .y.nnnnnmmm.y. .....tttt.....""",
    },
    "oqwxyvmn",
    robed=True,
)
CHILD = Figure(
    {
        "down": """
        .....zyy...... ...yzzyyyyp... vvyzzyyyyyypvv yvyzyyyypyypvp zyyypsyssypyyp yp.sksssskt.yp p..skssssks..p
        ...RssssssR... ....tsvvst....""",
        "right": """
        .....zyy...... ...yyzzyyy.... .vvyyyzzyyyy.. yyvyyyyyypyy.. zypyyypsspss.. yp.pyssssksss. p..ptssssksss.
        ....ptssRssv.. .....ttssst...""",
        "up": """
        .....zyy...... ...yzzyyyyp... vvyzzyypyyypvv yvyzyyypyyypvp zyyyyyypyyyyyp yp.yyyypyyp.yp p..pyyppypp..p
        ...ppyppppp... .....tttt.....""",
    },
    "uvRw4yuv",
    short=2,
)
FISHER = Figure(
    {
        "down": """
        ....yzzyyy.... ...yzzyyyyx... ...yzyyyyyx... ..xxxxxxxxxo.. yzzyyyyyyyyyxx .xxoooooooooo. ..nooppppoon..
        .onpkppppkpno. .onpkpoopkpno. ..nnnnnnnnnm.. ..nonnwwnnmm.. ...nnnnnnmm...""",
        "right": """
        ....yyzzy..... ...xyyyzzy.... ...xyyyyzy.... ..oxxxxxxxx... .xxyyyyyyzzyy. xxooooooooxx.. xomnnoppoop...
        ..mnnppppkpp.. ..mnonpppkppo. ...mnnnnnnnn.. ....mnnonnwn.. ......mnnnn...""",
        "up": """
        ....yzzyyy.... ...yzzyyyyx... ...yzyyyyyx... ..xxxxxxxxxo.. yzzyyyyyyyyyxx yzyyyyyyyyyxxx .yyyyyyyyyxxx.
        .oxxxxxxxxxxo. ..nnonnonnmm.. ...nnnnnnmm... ....oooooo....""",
    },
    "a4wabbde",
    skin="po",
)
CAT = {
    "down": ".x....x... .xx..xx... xyxvxxxv.. xkxxxkxv.x xxwRwxxv.x .wwwwxv..v .xwwxxxvv. .xxvxxxv..",
    "right": "x......x...x x......xxxxx v......xyxvx .xvxvxxxxkxx .xxxvxxxxwwR .xxxxxxvwww. .vxwwwxxv...",
    "up": ".x....x... .xx..xx... xyxvxxxv.. xxxvxvxv.. .xxxxxv.x. .xvvvxv.x. .xxxxxvv.. .xvvvxv...",
}


def _cat() -> Sheet:
    sheet = Sheet("cat", (8, 14))
    for facing in DIRECTIONS:
        side = facing in ("left", "right")
        body = grid(CAT["right" if side else facing])
        paws = (".w.w..w.w", "w..w.w...w", "..ww...ww") if side else (".ww..ww", ".ww", ".....ww")
        frames = [
            Picture().paste(grid(paw), 2 if side else 4, 14).paste(body, 2 if side else 4, 14 - body.height).outlined()
            for paw in paws
        ]
        frames = [frame.mirrored() if facing == "left" else frame for frame in frames]
        sheet.add(f"idle_{facing}", frames[:1]).add(f"walk_{facing}", [frames[step] for step in (1, 0, 2, 0)])
    curled = [
        Picture().ball(8, 12, 6, 3 + breath, "vxxy").paste(grid("x..x xxxx kxxk xwwx"), 3, 10).box(8, 14, 6, 1, "w")
        for breath in (0, 0.6)
    ]
    return sheet.add("sleep", [frame.outlined() for frame in curled], 800)


def _mage() -> Sheet:
    sheet = Sheet("mage", FEET)
    add_common_moves(sheet, MAGE)
    for facing in DIRECTIONS:
        frames = []
        for arms, glow, lift in (("raised", 2.5, 7), ("raised", 4, 8), ("forward", 5, 0), ("forward", 2.5, 0)):
            x = 33 + (lift == 0) * 2
            frame = staged(MAGE.pose("right" if facing == "left" else facing, 0, arms))
            staff = Picture(48, 48).line([(x, 18 - lift), (31, 32 - lift)], "p").outlined()
            frame.paste(staff).oval(x + 0.5, 16 - lift, glow + 1, glow + 1, "b").ball(
                x + 0.5, 16 - lift, glow, glow, "cjw"
            )
            frames.append(frame.mirrored() if facing == "left" else frame)
        sheet.add(f"attack_{facing}", frames, [100, 100, 100, 130], once=True)
    return sheet


def people() -> list[Sheet]:
    villagers = {"elder": ELDER, "shopkeeper": SHOPKEEPER, "child": CHILD, "fisher": FISHER}
    return [_mage(), _cat(), *(walking_sheet(name, figure) for name, figure in villagers.items())]
