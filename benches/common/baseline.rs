//! Both problems as a good contest entry solves them: flat arrays, and no checks.

use std::io::{self, Read, Write};

/// The bytes of the input that have not been read yet.
struct Scanner<'a>(&'a [u8]);

impl Scanner<'_> {
    fn skip_blanks(&mut self) {
        while let [..=b' ', rest @ ..] = self.0 {
            self.0 = rest;
        }
    }

    fn number(&mut self) -> usize {
        self.skip_blanks();
        let mut value: usize = 0;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.0 {
            value = value * 10 + usize::from(digit - b'0');
            self.0 = rest;
        }
        value
    }
}

/// Answers standard input.
pub fn judge() -> io::Result<()> {
    let mut text: Vec<u8> = Vec::new();
    io::stdin().read_to_end(&mut text)?;
    let mut input = Scanner(&text);
    let rows = input.number();
    let cols = input.number();
    input.skip_blanks();
    let answer = if input.0[0].is_ascii_digit() {
        robot(input, rows, cols)
    } else {
        chase(input, rows, cols)
    };
    io::stdout().write_all(&answer)
}

/// Solves problem 1726 by a breadth-first search from the start.
fn robot(mut input: Scanner, rows: usize, cols: usize) -> Vec<u8> {
    const WALL: u8 = 16;
    let width = cols + 2;
    // The low bits of a cell are the facings seen there.
    let mut marks: Vec<u8> = vec![WALL; (rows + 2) * width];
    for row in marks.chunks_mut(width).skip(1).take(rows) {
        row[1..=cols].fill_with(|| input.number() as u8 * WALL);
    }
    let mut pose =
        || (input.number() * width + input.number()) as u32 * 4 + [0, 1, 3, 2, 0][input.number()];
    let start = pose();
    let goal = pose();
    let strides: [usize; 4] = [width.wrapping_neg(), 1, width, usize::MAX];
    let mut wave = vec![start];
    let mut next = Vec::new();
    let mut commands = 0_u32;
    marks[start as usize / 4] |= 1 << (start % 4);
    while !wave.is_empty() {
        for &state in &wave {
            if state == goal {
                return format!("{commands}\n").into();
            }
            let mut cell = state as usize / 4;
            let facing = state as usize % 4;
            let mut visit = |cell: usize, facing: usize| {
                let mark = marks[cell];
                if mark & (WALL | 1 << facing) == 0 {
                    marks[cell] |= 1 << facing;
                    next.push((cell * 4 + facing) as u32);
                }
                mark & WALL == 0
            };
            visit(cell, (facing + 1) % 4);
            visit(cell, (facing + 3) % 4);
            for _ in 0..3 {
                cell = cell.wrapping_add(strides[facing]);
                if !visit(cell, facing) {
                    break;
                }
            }
        }
        std::mem::swap(&mut wave, &mut next);
        next.clear();
        commands += 1;
    }
    b"-1\n".into()
}

/// Solves problem 8972.
fn chase(mut input: Scanner, rows: usize, cols: usize) -> Vec<u8> {
    let mut player = (0, 0);
    let mut crazies = Vec::new();
    for row in 0..rows as i32 {
        for (col, symbol) in (0..).zip(&input.0[..cols]) {
            match symbol {
                b'I' => player = (row, col),
                b'R' => crazies.push((row, col)),
                _ => {}
            }
        }
        input.0 = &input.0[cols..];
        input.skip_blanks();
    }
    let index = |(row, col): (i32, i32)| row as usize * (cols + 1) + col as usize;
    let mut counts: Vec<u8> = vec![0; rows * (cols + 1)];
    for (turn, digit) in (1..).zip(input.0.trim_ascii()) {
        let key = i32::from(digit - b'1');
        player = (player.0 + 1 - key / 3, player.1 + key % 3 - 1);
        for crazy in &mut crazies {
            *crazy =
                (crazy.0 + (player.0 - crazy.0).signum(), crazy.1 + (player.1 - crazy.1).signum());
            counts[index(*crazy)] += 1;
        }
        if counts[index(player)] > 0 {
            return format!("kraj {turn}\n").into();
        }
        crazies.retain(|&crazy| std::mem::take(&mut counts[index(crazy)]) == 1);
    }
    let mut map: Vec<u8> = (".".repeat(cols) + "\n").repeat(rows).into();
    crazies.iter().for_each(|&crazy| map[index(crazy)] = b'R');
    map[index(player)] = b'I';
    map
}
