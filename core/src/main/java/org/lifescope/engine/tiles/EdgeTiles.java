package org.lifescope.engine.tiles;

import static org.lifescope.engine.tiles.InnerTiles.LANES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.lifescope.engine.kernel.Kernel;
import org.lifescope.engine.kernel.Kernels;
import org.lifescope.engine.step.Crew;
import org.lifescope.engine.tiles.EdgeBlock.Link;
import org.lifescope.pattern.tree.Place;

/**
 * Steps the tiles whose blocks reach past the edge of a grid. They go a generation at a time.
 * Before each, every live cell on the edge is copied to its ghosts, in all the blocks that hold
 * them. After each, whatever lies outside the grid is cleared.
 *
 * <p>A tile that has sent or received a ghost stays awake. So a sleeping tile has no live cell on
 * the edge in any generation of a pass, and needs no stepping until a ghost reaches it. It is then
 * woken, and the pass starts again with it.
 */
final class EdgeTiles {
  /** How many blocks' links are kept beyond those in use. */
  private static final int SPARE_BLOCKS = 1024;

  private final Boundary boundary;
  private final Crew crew;
  private final Kernels kernels;
  private final Map<Place, EdgeBlock> blocks = new HashMap<>();

  // The tiles of the present pass, their blocks, and the kernel's rows for each LANES of them.
  private final List<Tile> tiles = new ArrayList<>();
  private final List<EdgeBlock> stepped = new ArrayList<>();
  private final List<long[]> groups = new ArrayList<>();
  private long attempt;

  EdgeTiles(Boundary boundary, Crew crew, Kernels kernels) {
    this.boundary = boundary;
    this.crew = crew;
    this.kernels = kernels;
  }

  /** Tells whether the block of the tile at a place reaches past the edge. */
  boolean includes(Place place) {
    long left = Tile.leftOf(place) - Tile.RIM;
    long top = Tile.topOf(place) - Tile.RIM;
    return left < boundary.left()
        || top < boundary.top()
        || left + Tile.BLOCK - 1 > boundary.right()
        || top + Tile.BLOCK - 1 > boundary.bottom();
  }

  /**
   * Works out the next state of the awake tiles at the edge, and returns those that must stay
   * awake.
   *
   * @param wake gives the tile at a place, and adds it to those that the pass will commit
   */
  List<Tile> advance(List<Tile> awake, Function<Place, Tile> wake, int generations, boolean odd) {
    tiles.clear();
    for (Tile tile : awake) {
      if (tile.isAtEdge) {
        tiles.add(tile);
      }
    }
    if (blocks.size() > 8 * tiles.size() + SPARE_BLOCKS) {
      blocks.clear();
    }
    int age = 0;
    gather();
    while (age < generations) {
      List<Place> asleep = sendGhosts(age);
      if (asleep.isEmpty()) {
        step(age + 1, odd != (age % 2 == 1));
        age++;
      } else {
        asleep.forEach(place -> tiles.add(wake.apply(place)));
        gather();
        age = 0;
      }
    }
    return scatter(generations);
  }

  private void gather() {
    attempt++;
    stepped.clear();
    for (int i = 0; i < tiles.size(); i++) {
      if (i / LANES == groups.size()) {
        groups.add(new long[Tile.BLOCK * LANES]);
      }
      EdgeBlock block = blockAt(tiles.get(i).place);
      block.attempt = attempt;
      block.gather(tiles.get(i), groups.get(i / LANES), i % LANES, lanesOf(i / LANES));
      stepped.add(block);
    }
  }

  /**
   * Returns the places of the tiles that should have received a ghost, but are not being stepped.
   */
  private List<Place> sendGhosts(int age) {
    List<Place> asleep = new ArrayList<>(0);
    for (EdgeBlock block : stepped) {
      for (Link link : linksOf(block)) {
        if (block.isAlive(link.row(), link.column(), age)) {
          EdgeBlock target = link.target();
          block.hasCrossing = true;
          target.hasCrossing = true;
          if (target.attempt == attempt) {
            target.addGhost(link.ghostRow(), link.ghostColumn(), age);
          } else if (!asleep.contains(target.place)) {
            asleep.add(target.place);
          }
        }
      }
    }
    return asleep;
  }

  /** Takes every block through the generation that brings it to an age. */
  private void step(int age, boolean odd) {
    crew.forEach(
        (stepped.size() + LANES - 1) / LANES,
        4,
        (worker, from, to) -> {
          Kernel kernel = kernels.of(worker);
          for (int group = from; group < to; group++) {
            int lanes = lanesOf(group);
            kernel.advance(groups.get(group), lanes, Tile.BLOCK - 2 * (age - 1), 1, odd);
            for (int lane = 0; lane < lanes; lane++) {
              stepped.get(group * LANES + lane).clearOutside(age);
            }
          }
        });
  }

  private List<Tile> scatter(int age) {
    List<Tile> crossed = new ArrayList<>();
    for (int i = 0; i < tiles.size(); i++) {
      stepped.get(i).scatter(tiles.get(i), age);
      if (stepped.get(i).hasCrossing) {
        crossed.add(tiles.get(i));
      }
    }
    return crossed;
  }

  private int lanesOf(int group) {
    return Math.min(LANES, tiles.size() - group * LANES);
  }

  private EdgeBlock blockAt(Place place) {
    return blocks.computeIfAbsent(place, unused -> new EdgeBlock(place, boundary));
  }

  private Link[] linksOf(EdgeBlock block) {
    if (block.links == null) {
      List<Link> links = new ArrayList<>();
      for (Place cell : block.cellsOnEdge(boundary)) {
        for (Place ghost : boundary.ghostsOf().apply(cell)) {
          for (Place holder : tilesThatSee(ghost)) {
            links.add(block.linkTo(blockAt(holder), cell, ghost));
          }
        }
      }
      block.links = links.toArray(new Link[0]);
    }
    return block.links;
  }

  /** Returns the places of the tiles that have a ghost in their blocks, and cells in the grid. */
  private List<Place> tilesThatSee(Place ghost) {
    Place first =
        Tile.placeOf(
            Math.max(ghost.column() - Tile.RIM, boundary.left()),
            Math.max(ghost.row() - Tile.RIM, boundary.top()));
    Place last =
        Tile.placeOf(
            Math.min(ghost.column() + Tile.RIM, boundary.right()),
            Math.min(ghost.row() + Tile.RIM, boundary.bottom()));
    List<Place> places = new ArrayList<>();
    for (long row = first.row(); row <= last.row(); row++) {
      for (long column = first.column(); column <= last.column(); column++) {
        places.add(new Place(column, row));
      }
    }
    return places;
  }
}
