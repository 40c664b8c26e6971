package hyper.core.text;

/**
 * The coarse sort of thing that a noun names. A hyponym and its hypernym are mostly of one family.
 */
public enum NounType {
  PERSON(Family.HUMAN),
  /** Gods, monsters and fictional characters. */
  BEING(Family.HUMAN),
  /** Ethnic groups, clans and crowds. */
  PEOPLE(Family.HUMAN),
  /** Offices, ranks and awards. */
  TITLE(Family.HUMAN),
  ORGANIZATION(Family.SITE),
  FACILITY(Family.SITE),
  PLACE(Family.LAND),
  LANDFORM(Family.LAND),
  CELESTIAL(Family.LAND),
  ANIMAL(Family.MATTER),
  PLANT(Family.MATTER),
  MICROBE(Family.MATTER),
  TAXON(Family.MATTER),
  BODY(Family.MATTER),
  FOOD(Family.MATTER),
  DRUG(Family.MATTER),
  SUBSTANCE(Family.MATTER),
  ARTIFACT(Family.PRODUCT),
  VEHICLE(Family.PRODUCT),
  WORK(Family.MEDIUM),
  SOFTWARE(Family.MEDIUM),
  WORD(Family.SPEECH),
  LANGUAGE(Family.SPEECH),
  EVENT(Family.PROCESS),
  ACTIVITY(Family.PROCESS),
  METHOD(Family.PROCESS),
  RULE(Family.THOUGHT),
  IDEA(Family.THOUGHT),
  /** Disciplines, industries and broad topics. */
  FIELD(Family.THOUGHT),
  DISEASE(Family.CONDITION),
  PHENOMENON(Family.CONDITION),
  STATE(Family.CONDITION),
  QUANTITY(Family.MEASURE),
  SHAPE(Family.MEASURE),
  TIME(Family.MEASURE),
  UNKNOWN(Family.NONE);

  private enum Family {
    HUMAN,
    SITE,
    LAND,
    MATTER,
    PRODUCT,
    MEDIUM,
    SPEECH,
    PROCESS,
    THOUGHT,
    CONDITION,
    MEASURE,
    NONE
  }

  /** How two types stand to each other. */
  public enum Fit {
    SAME,
    RELATED,
    CLASH,
    UNKNOWN
  }

  private final Family family;

  NounType(Family family) {
    this.family = family;
  }

  public Fit fit(NounType other) {
    if (this == UNKNOWN || other == UNKNOWN) {
      return Fit.UNKNOWN;
    }
    if (this == other) {
      return Fit.SAME;
    }
    return family == other.family ? Fit.RELATED : Fit.CLASH;
  }
}
