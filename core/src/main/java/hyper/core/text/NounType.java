package hyper.core.text;

import hyper.core.backbone.Concept;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The coarse sort of thing that a noun names. A hyponym and its hypernym are mostly of one family.
 *
 * <p>Each type lists the ids of the backbone concepts that have it. Any other concept has the type
 * of the nearest of them above it.
 */
public enum NounType {
  PERSON(Family.HUMAN, "person"),
  /** Gods, monsters and fictional characters. */
  BEING(Family.HUMAN, "being of myth or fiction"),
  /** Ethnic groups, clans and crowds. */
  PEOPLE(Family.HUMAN, "group of people"),
  /** Offices, ranks and awards. */
  TITLE(
      Family.HUMAN,
      "award",
      "honour",
      "title (of a person)",
      "rank",
      "occupation",
      "position (job)",
      "social status",
      "qualification",
      "professional designation"),
  ORGANIZATION(Family.SITE, "organisation", "brand"),
  FACILITY(
      Family.SITE,
      "building or facility",
      "place of interest",
      "room",
      "archaeological site",
      "historic site",
      "public square"),
  PLACE(Family.LAND, "place"),
  LANDFORM(
      Family.LAND,
      "landform",
      "body of water",
      "mountain",
      "plain",
      "cave",
      "land",
      "geological structure"),
  CELESTIAL(Family.LAND, "celestial body", "constellation"),
  ANIMAL(Family.MATTER, "living thing"),
  /** Also the field crops, which the backbone has as foods first. */
  PLANT(Family.MATTER, "plant", "fungus", "alga", "maize", "wheat or barley", "sorghum", "soybean"),
  MICROBE(Family.MATTER, "microorganism", "bacterium", "virus", "pathogen"),
  TAXON(Family.MATTER, "taxon"),
  BODY(Family.MATTER, "body part", "body fluid"),
  FOOD(Family.MATTER, "food"),
  DRUG(Family.MATTER, "drug", "pesticide", "insecticide", "herbicide", "fungicide"),
  SUBSTANCE(Family.MATTER, "substance"),
  ARTIFACT(Family.PRODUCT, "artefact"),
  VEHICLE(Family.PRODUCT, "vehicle", "spacecraft", "rocket"),
  WORK(Family.MEDIUM, "creation (thing made)", "document", "music", "performing art"),
  SOFTWARE(
      Family.MEDIUM,
      "software",
      "website",
      "computer network",
      "search engine",
      "database",
      "web page"),
  WORD(Family.SPEECH, "language and sign"),
  LANGUAGE(Family.SPEECH, "language", "language family", "language branch", "language group"),
  EVENT(Family.PROCESS, "event"),
  ACTIVITY(Family.PROCESS, "activity"),
  METHOD(Family.PROCESS, "method", "technology", "treatment"),
  RULE(Family.THOUGHT, "social institution"),
  IDEA(Family.THOUGHT, "product of the mind"),
  /** Disciplines, industries and broad topics. */
  FIELD(
      Family.THOUGHT,
      "knowledge",
      "field of interest",
      "industry",
      "culture",
      "art",
      "politics",
      "education",
      "medical care"),
  DISEASE(Family.CONDITION, "health condition"),
  PHENOMENON(Family.CONDITION, "phenomenon", "natural disaster"),
  STATE(Family.CONDITION, "attribute", "mental phenomenon"),
  QUANTITY(
      Family.MEASURE, "quantity", "money", "asset", "financial product", "unit of measurement"),
  SHAPE(Family.MEASURE, "shape", "mathematical object"),
  TIME(Family.MEASURE, "time period"),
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

  private static final Map<String, NounType> BY_CONCEPT = new HashMap<>();

  static {
    for (NounType type : values()) {
      type.concepts.forEach(id -> BY_CONCEPT.put(id, type));
    }
  }

  private final Family family;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> concepts;

  NounType(Family family, String... concepts) {
    this.family = family;
    this.concepts = List.of(concepts);
  }

  /** The type of a concept of the backbone. */
  public static NounType of(Concept concept) {
    for (Concept above : concept.lineage()) {
      NounType type = BY_CONCEPT.get(above.id());
      if (type != null) {
        return type;
      }
    }
    return UNKNOWN;
  }

  /** The ids of the concepts that this type lists. */
  List<String> concepts() {
    return concepts;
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
