package hyper.procedures.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** What {@code hyper.help} adds to a call's description. A test runs every example. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Usage {
  String example();

  AllowedKeys config() default AllowedKeys.NONE;
}
