package hyper.loaders.command;

import hyper.core.HyperException;
import hyper.core.languages.Languages;
import hyper.core.text.Language;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the value of any option whose type is {@link Language}. */
public final class LanguageCode implements ITypeConverter<Language> {
  @Override
  public Language convert(String code) {
    try {
      return Languages.of(code);
    } catch (HyperException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
