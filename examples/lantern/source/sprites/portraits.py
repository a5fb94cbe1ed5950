"""Faces for conversations, 32 by 32."""

from kit.picture import Picture, Point, grid, symmetric


def _points(*values: float) -> list[Point]:
    return list(zip(values[::2], values[1::2]))


def _bust(behind: Picture, coat: str, iris: str, mouth: str, skin: str = "st") -> Picture:
    picture = behind.ball(16, 33, 13, 6.5, coat).box(13, 25, 6, 4, skin[1])
    picture.oval(6.5, 19, 2, 2.5, skin[1]).oval(25.5, 19, 2, 2.5, skin[1])
    picture.oval(16, 17, 9.5, 10, skin[1]).oval(15.5, 16.5, 8.8, 9.6, skin[0])
    if iris:
        picture.paste(grid(".kkk kIwk wIIw .JJ.").swapped("IJ", iris), 9, 16).paste(
            grid("kkk. kIwk wIIw .JJ.").swapped("IJ", iris), 19, 16
        )
    lips = grid(mouth)
    return picture.dot(16, 20, skin[1]).paste(lips, 16 - lips.width // 2, 22)


def _blush(picture: Picture) -> Picture:
    return picture.box(9, 21, 2, 1, "R").box(21, 21, 2, 1, "R")


def _hero() -> Picture:
    hair = Picture(32, 32).polygon(
        _points(6, 9, 2, 16, 5, 16, 3, 21, 8, 23, 24, 23, 28, 21, 26, 16, 29, 16, 25, 9), "v"
    )
    picture = _blush(_bust(hair, "abbc", "ac", "n...n .nnn."))
    fringe = _points(6, 9, 5, 18, 8, 15, 10, 13, 11, 15, 14, 12, 16, 16, 19, 12, 21, 14, 23, 13, 26, 18, 25, 9)
    picture.polygon([(x, y + 1) for x, y in fringe], "v").polygon(fringe, "x").line(_points(8, 12, 7, 14), "y")
    picture.ball(16, 6.5, 12, 5.5, "abbcc").box(6, 9, 20, 2, "a").oval(16, 11, 9, 1.6, "K").box(8, 3, 4, 1, "j")
    picture.oval(16, 6.5, 3.6, 3.6, "o").ball(16, 6.5, 2.6, 2.6, "yzw")
    picture.polygon(_points(8, 26, 16, 28, 23, 26, 24, 28, 16, 31, 7, 28), "v").line(
        _points(9, 28, 15, 30, 22, 28), "u"
    )
    return picture.box(20, 29, 3, 3, "v")


def _mage() -> Picture:
    picture = _blush(_bust(Picture(32, 32).ball(16, 21, 12.5, 12, "344"), "KPPQ", "eh", "...v vvv."))
    picture.polygon(_points(6, 10, 4, 28, 7, 26, 8, 16, 14, 13, 18, 12, 22, 15, 24, 17, 24, 26, 27, 28, 25, 10), "w")
    picture.line(_points(6, 17, 6, 25), "4").line(_points(25, 14, 26, 26), "4").line(_points(9, 16, 17, 13), "t")
    picture.oval(16, 10, 15, 3.4, "P").oval(15, 9, 14, 2.6, "Q").polygon(
        _points(9, 8, 13, 2, 20, 1, 26, 3, 20, 3, 22, 8), "Q"
    )
    picture.line(_points(11, 5, 14, 2), "R").line(_points(3, 8, 7, 7), "R").box(9, 7, 14, 2, "y").box(14, 7, 3, 2, "w")
    return picture.paste(grid(".y. yzy .y."), 26, 3).ball(16, 30, 2.5, 2, "bcj")


def _elder() -> Picture:
    picture = _bust(Picture(32, 32).ball(6, 15, 4, 5, "34w").ball(26, 15, 4, 5, "34w"), "deef", "", ".")
    picture.ball(16, 12, 9, 8, "tssss").oval(15, 16, 8, 6, "s").box(11, 6, 3, 1, "w").box(12, 10, 8, 1, "t").box(
        13, 12, 6, 1, "t"
    )
    picture.polygon(_points(7, 20, 16, 22, 24, 20, 23, 27, 16, 32, 8, 27), "w").line(
        _points(22, 23, 21, 27, 17, 31), "4"
    )
    picture.paste(
        symmetric("...www.. .wwwww4. ww444... ..kkk... .k...k.. ......ts ....wwtt ..wwwww4 .ww444mm .44....4"), 8, 14
    )
    return picture.line(_points(12, 26, 13, 29), "4")


def _shopkeeper() -> Picture:
    hair = Picture(32, 32).ball(16, 5, 5, 4, "nnop").ball(16, 17, 12, 9, "mnn")
    picture = _blush(_bust(hair, "oqww", "mo", "uuuuuu uwwwwu .uvvu."))
    picture.polygon(_points(6, 10, 6, 17, 10, 14, 16, 11, 22, 14, 25, 17, 25, 10), "n").line(
        _points(8, 14, 13, 11), "o"
    )
    picture.polygon(_points(5, 12, 8, 7, 16, 5, 23, 7, 26, 12, 16, 9), "v").paste(grid("vv.v .vvu vu.."), 26, 9)
    for x, y in ((8, 9), (12, 7), (17, 7), (22, 9)):
        picture.dot(x, y, "w")
    ring = grid(".y. y.y .y.")
    return picture.paste(ring, 5, 21).paste(ring, 24, 21).box(9, 28, 2, 4, "x").box(21, 28, 2, 4, "x")


def _child() -> Picture:
    tails = Picture(32, 32).ball(4, 17, 3, 7, "pyyz").ball(28, 17, 3, 7, "pyyz").ball(16, 13, 11, 9, "pyyz")
    picture = _blush(_bust(tails, "uvvR", "bj", "uuuu uRRu .uu."))
    picture.polygon(_points(6, 11, 10, 6, 21, 6, 25, 11, 25, 16, 22, 13, 19, 14, 16, 11, 13, 14, 10, 13, 6, 16), "y")
    picture.line(_points(9, 9, 11, 7, 14, 7), "z", 2).line(_points(16, 6, 16, 11), "p").line(
        _points(21, 9, 22, 13), "p"
    )
    bow = grid("vv.v vRvu .vu. vu..")
    return picture.paste(bow, 3, 8).paste(bow.mirrored(), 25, 8).paste(symmetric("wwww. .www."), 11, 28)


def _fisher() -> Picture:
    picture = _bust(Picture(32, 32), "a44w", "ab", ".", "po").box(4, 30, 24, 1, "b")
    picture.polygon(_points(6, 15, 8, 21, 16, 21, 23, 21, 25, 15, 25, 24, 20, 29, 11, 29, 6, 24), "n")
    picture.paste(symmetric(".....pp ...nnoo .noonnn ..mmwww ....mmm"), 9, 20).box(9, 15, 5, 1, "m").box(
        18, 15, 5, 1, "m"
    )
    picture.oval(16, 11.5, 15, 3, "o").oval(16, 10, 15, 3, "y").ball(16, 6, 9, 5, "xyyz").box(7, 8, 18, 1, "x")
    return picture.paste(grid(".c..c cjccc .c..c"), 18, 4)


def _slime() -> Picture:
    picture = Picture(32, 32).ball(16, 21, 14.5, 11, "xxyyyz")
    picture.oval(8, 15, 2.5, 1.6, "w").paste(grid("hhh...... ihhg..hh. .hggfhggf ...ff.ff. ....f...."), 12, 5)
    eye = grid(".kk. kwwk kwkk kkkk kkok .kk.")
    picture.paste(eye, 8, 18).paste(eye, 20, 18).paste(grid("kkkk kRRk .kk."), 14, 24)
    return picture.box(5, 24, 3, 2, "t").box(24, 24, 3, 2, "v")


def portraits() -> dict[str, Picture]:
    faces = (_hero, _mage, _slime, _elder, _shopkeeper, _child, _fisher)
    return {face.__name__[1:]: face().outlined() for face in faces}
