"""Draws sheets of 9 x 9 random cells, spoils them as paper and cameras do, and cuts them up with their labels."""

import math

import cv2
import numpy as np
from glyphs import CANVAS, DIGITS, HEIGHT, LETTERS, pen_digit, scribble

# The order of the model's outputs; src/scan/classify.ts has the same.
BLANK, MARKS, PRINTED, WRITTEN, STRAY = range(5)
KIND_SHARES = [17, 10, 44, 15, 14]
NO_DIGIT = -1

CELL = 48
MARGIN = 24
SHEET = 9 * CELL + 2 * MARGIN
PATCH = 32
# A patch is stored in bytes, as this many steps to a unit of contrast.
STEPS = 30


def stamp(ink, glyph, x, y, height, strength=1.0, width=1.0, turn=0.0, slant=0.0):
    """Adds a glyph centred near (x, y); its height is a share of a cell's."""
    scale = height * CELL / HEIGHT
    if scale < 0.6:
        glyph = cv2.blur(glyph, (3, 3))
    cos, sin = math.cos(turn) * scale, math.sin(turn) * scale
    linear = np.array([[cos * width, -sin - slant * scale], [sin * width, cos]])
    shift = CELL / 2 + np.array([x % 1, y % 1]) + 8 - linear @ [CANVAS / 2, CANVAS / 2]
    side = CELL + 16
    drawn = cv2.warpAffine(glyph, np.column_stack([linear, shift]), (side, side))
    area = ink[int(y) - side // 2 : int(y) + side // 2, int(x) - side // 2 : int(x) + side // 2]
    np.maximum(area, drawn * strength, out=area)


def smooth_field(noise, knots):
    """Values of about -1 to 1 that change slowly across the sheet."""
    return cv2.resize(
        noise.uniform(-1, 1, (knots, knots)).astype(np.float32), (SHEET, SHEET), interpolation=cv2.INTER_CUBIC
    )


class Sheet:
    """One sheet: a photo of paper, or a screenshot."""

    def __init__(self, fonts, random):
        self.fonts, self.random = fonts, random
        self.noise = np.random.default_rng(random.getrandbits(32))
        self.is_photo = random.random() < 0.7
        self.height = random.uniform(0.38, 0.66) if random.random() < 0.75 else random.uniform(0.33, 0.84)
        self.face = fonts.printed_face(random)
        self.ink = np.zeros((SHEET, SHEET), np.float32)
        self.tint = np.zeros((SHEET, SHEET), np.float32)

    def pick_face(self):
        return self.face if self.random.random() < 0.75 else self.fonts.printed_face(self.random)

    def near(self, x, y, spread):
        return (centre + max(-0.2, min(0.2, self.random.gauss(0, spread))) * CELL for centre in (x, y))

    def print_glyph(self, glyph, x, y, turn=0.0):
        random = self.random
        height = self.height * random.uniform(0.93, 1.07)
        strength = random.uniform(0.85, 1) if random.random() < 0.85 else random.uniform(0.45, 0.85)
        slant = random.uniform(0.1, 0.22) if random.random() < 0.015 else random.gauss(0, 0.015)
        place = self.near(x, y, 0.035)
        stamp(self.ink, glyph, *place, height, strength, random.uniform(0.8, 1.15), turn + random.gauss(0, 0.02), slant)
        return height

    def blank(self, x, y):
        random = self.random
        if self.is_photo and random.random() < 0.45:  # print that shows through from the back
            glyph = self.pick_face()[random.choice(DIGITS + LETTERS)]
            mirrored = cv2.blur(glyph[:, ::-1], (4, 4))
            stamp(self.ink, mirrored, *self.near(x, y, 0.15), random.uniform(0.3, 0.9), random.uniform(0.04, 0.24))
        if random.random() < 0.1:  # a speck
            centre = tuple(int(value) for value in self.near(x, y, 0.2))
            cv2.circle(self.ink, centre, random.randint(1, 3), random.uniform(0.2, 1), -1)
        return NO_DIGIT, 0

    def marks(self, x, y):
        random = self.random
        face = self.pick_face()
        digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 9])))
        height, strength = random.uniform(0.14, 0.27), random.uniform(0.4, 1)
        layout, step = random.random(), random.uniform(0.25, 0.33)
        if layout < 0.65:  # each digit has its place
            places = [((digit - 1) % 3 * step - step, (digit - 1) // 3 * step - step) for digit in digits]
        else:  # in a row, through the middle or along an edge
            digits = digits[:5]
            height = min(height, 1 / len(digits))
            row = random.choice([0, 0, -step, -step, step])
            places = [((index - (len(digits) - 1) / 2) * height * 0.8, row) for index in range(len(digits))]
        by_hand = self.is_photo and random.random() < 0.6
        for digit, (across, down) in zip(digits, places):
            glyph = pen_digit(digit, random) if by_hand else face[str(digit)]
            left, top = (min(max(at, 32), SHEET - 33) for at in (x + across * CELL, y + down * CELL))
            stamp(self.ink, glyph, left, top, height, strength)
        return NO_DIGIT, 0

    def printed(self, x, y):
        digit = self.random.randint(1, 9)
        return digit - 1, self.print_glyph(self.pick_face()[str(digit)], x, y)

    def written(self, x, y):
        random = self.random
        digit, source = random.randint(1, 9), random.random()
        if source < 0.06:
            digit, glyph = NO_DIGIT + 1, scribble(random)
        elif source < 0.3:
            glyph = random.choice(self.fonts.written)[str(digit)]
        else:
            glyph = pen_digit(digit, random)
        shape = random.uniform(0.8, 1.25), random.gauss(0, 0.09), random.gauss(0.08, 0.15)
        stamp(self.ink, glyph, *self.near(x, y, 0.06), random.uniform(0.4, 0.85), random.uniform(0.45, 1), *shape)
        return digit - 1, 0

    def stray(self, x, y):
        """What tells that the picture is turned, or that these are not the cells of a puzzle."""
        random = self.random
        face, source = self.pick_face(), random.random()
        if source < 0.42:
            self.print_glyph(face[random.choice(DIGITS)], x, y, random.choice([-1, 1]) * math.pi / 2)
        elif source < 0.78:  # the other digits look upright after a half turn
            self.print_glyph(face[random.choice("23457")], x, y, math.pi)
        elif source < 0.92:
            self.print_glyph(face[random.choice(LETTERS)], x, y)
        else:
            left, top = (int(value) for value in self.near(x, y, 0.12))
            cv2.line(self.ink, (left, int(y) - CELL // 2), (left, int(y) + CELL // 2), 1, 2)
            cv2.line(self.ink, (int(x) - CELL // 2, top), (int(x) + CELL // 2, top), 1, 2)
        return NO_DIGIT, 0

    def highlight(self, x, y):
        random = self.random
        depth = random.uniform(0.05, 0.45)
        shape, half = random.random(), CELL // 2
        cell = slice(y - half, y + half), slice(x - half, x + half)
        if shape < 0.65:
            self.tint[cell] = depth
        elif shape < 0.8 and not self.is_photo:  # a selected cell, in reverse
            fill = np.ones((CELL, CELL), np.float32)
            if random.random() < 0.5:
                fill = cv2.circle(fill * 0, (half, half), random.randint(half - 4, half), 1, -1)
            self.ink[cell] = fill * (1 - self.ink[cell]) * random.uniform(0.45, 1)
        elif shape < 0.9:
            cv2.circle(self.tint, (x, y), random.randint(half - 5, half), depth * 1.4, -1, cv2.LINE_AA)
        else:
            half -= random.randint(1, 4)
            cv2.rectangle(self.tint, (x - half, y - half), (x + half, y + half), 2 * depth, random.randint(1, 3))

    def rule_lines(self):
        random = self.random
        thin = random.randint(1, 3), random.uniform(0.1, 1)
        thick = random.randint(2, 7), random.uniform(0.6, 1.3)
        for line in range(10):
            width, strength = thin if line % 3 else thick
            start = MARGIN + line * CELL - (width + random.randint(0, 1)) // 2
            for band in (self.ink[start : start + width], self.ink[:, start : start + width]):
                np.maximum(band, strength, out=band)

    def wear(self):
        """Creases and stains, as a factor on the paper's brightness."""
        random = self.random
        marks = np.zeros((SHEET, SHEET), np.float32)
        for _ in range(random.randint(0, 6)):
            start = self.noise.integers(0, SHEET, 2)
            angle = random.choice([0, math.pi / 2, random.uniform(0, math.pi)]) + random.gauss(0, 0.04)
            reach = (random.uniform(20, SHEET) * np.array([math.cos(angle), math.sin(angle)])).astype(int)
            cv2.line(marks, start - reach, start + reach, random.uniform(-0.4, 0.2), random.randint(1, 6))
        for _ in range(random.randint(0, 25)):
            axes = random.randint(2, 11), random.randint(1, 7)
            centre = self.noise.integers(0, SHEET, 2)
            cv2.ellipse(marks, centre, axes, random.uniform(0, 180), 0, 360, random.uniform(-0.35, 0.1), -1)
        return 1 + cv2.GaussianBlur(marks, (0, 0), random.uniform(0.8, 2.5))

    def light(self):
        random = self.random
        light = 1 + random.uniform(0, 0.2) * smooth_field(self.noise, 4)
        light += random.uniform(0, 0.04) * smooth_field(self.noise, random.randint(15, 70))
        if random.random() < 0.3:  # shadows with an edge
            shadow = np.clip(smooth_field(self.noise, 5) * random.uniform(3, 40), 0, 1)
            light *= 1 - random.uniform(0.1, 0.4) * shadow
        return light * self.wear() if random.random() < 0.4 else light

    def shaken(self, picture, length):
        """The mean of the pictures along a path of the camera; a path of two places makes a double image."""
        random = self.random
        angle, places = random.uniform(0, math.pi), random.choice([2, 5, 5])
        shifts = np.linspace(-0.5, 0.5, places) * length * (0.6 if places == 2 else 1)
        moves = [np.float32([[1, 0, shift * math.cos(angle)], [0, 1, shift * math.sin(angle)]]) for shift in shifts]
        frames = [cv2.warpAffine(picture, move, picture.shape, borderMode=cv2.BORDER_REPLICATE) for move in moves]
        return sum(frames) / places

    def photograph(self, picture):
        """Uneven light, shake, blur, grain and the camera's sharpening, on a sheet that has its final size."""
        random, size = self.random, picture.shape
        picture = picture * cv2.resize(self.light(), size)
        digit_height = self.height * CELL * size[0] / SHEET
        blur, flaw = random.uniform(0.01, 0.06), random.random()
        if flaw < 0.3:
            picture = self.shaken(picture, digit_height * random.uniform(0.08, 0.3))
        elif flaw < 0.65:
            blur = random.uniform(0.05, 0.125)
        across, down = (digit_height * blur * random.uniform(0.7, 1.2) for _ in range(2))
        picture = cv2.GaussianBlur(picture, (0, 0), across, sigmaY=down)
        picture += self.noise.standard_normal(size, np.float32) * random.uniform(0.002, 0.022)
        if random.random() < 0.4:
            picture += random.uniform(0.3, 1.3) * (picture - cv2.GaussianBlur(picture, (0, 0), 1.5))
        return picture

    def develop(self):
        random = self.random
        if self.is_photo and random.random() < 0.4:  # ink that spread or starved
            self.ink = np.clip(cv2.GaussianBlur(self.ink, (0, 0), 0.7) * random.uniform(1, 1.7), 0, 1.3)
        darkness = self.tint + (1 - self.tint) * self.ink
        if random.random() < (0.05 if self.is_photo else 0.4):
            picture = random.uniform(0.05, 0.25) + darkness * random.uniform(0.45, 0.75)
        else:
            picture = random.uniform(0.5, 0.95) * (1 - darkness * random.uniform(0.35, 0.95))
        side = round(SHEET * random.uniform(20, 56) / CELL) if random.random() < 0.8 else SHEET
        picture = cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA)
        if self.is_photo:
            picture = self.photograph(picture)
        picture = np.clip(picture * 255, 0, 255).astype(np.uint8)
        if self.is_photo or random.random() < 0.3:
            _, packed = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 95)])
            picture = cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE)
        return picture

    def cut(self, picture):
        """The 81 patches, along lines that were found a little off."""
        side = 9 * 2 * PATCH
        error = self.random.uniform(0.01, 0.09) * CELL
        steps = MARGIN + (np.arange(side, dtype=np.float32) + 0.5) * (9 * CELL / side)
        maps = [
            (along + error * cv2.resize(self.noise.uniform(-1, 1, (10, 10)).astype(np.float32), (side, side)))
            * np.float32(len(picture) / SHEET)
            - 0.5
            for along in (steps[None, :], steps[:, None])
        ]
        straight = cv2.remap(picture.astype(np.float32), *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        straight = cv2.resize(straight, (side // 2, side // 2), interpolation=cv2.INTER_AREA)
        return straight.reshape(9, PATCH, 9, PATCH).swapaxes(1, 2).reshape(81, PATCH, PATCH)


def normalise(patches, kinds, random):
    """As src/scan/patches.ts does: each patch by its own contrast, but faint ones by that of the sheet's print."""
    middles = patches[:, 6:-6, 6:-6]
    means, contrasts = middles.mean((1, 2)), middles.std((1, 2))
    floor = 0.5 * np.median(contrasts[kinds == PRINTED]) * random.uniform(0.8, 1.35)
    scaled = (patches - means[:, None, None]) / np.maximum(contrasts, floor)[:, None, None]
    return np.round(np.clip(scaled, -4, 4) * STEPS).astype(np.int8)


def labelled_cells(fonts, random):
    """The patches of a new sheet, with the kind, digit (from 0) and printed height of each."""
    sheet = Sheet(fonts, random)
    painters = [sheet.blank, sheet.marks, sheet.printed, sheet.written, sheet.stray]
    kinds = np.array(random.choices(range(len(painters)), KIND_SHARES, k=81))
    highlights = random.choice([0, 0, 0.1, 0.4])
    labels = []
    for cell, kind in enumerate(kinds):
        x, y = (MARGIN + CELL // 2 + CELL * index for index in (cell % 9, cell // 9))
        labels.append(painters[kind](x, y))
        if random.random() < highlights:
            sheet.highlight(x, y)
    sheet.rule_lines()
    digits, heights = zip(*labels)
    return normalise(sheet.cut(sheet.develop()), kinds, random), kinds, np.array(digits), np.float32(heights)
